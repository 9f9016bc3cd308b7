import type { ComponentProps, SubmitEvent } from "react";

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="field">
      <span>{label}</span>
      <input autoComplete="off" {...input} />
    </label>
  );
}

type Choices = Readonly<Record<string, string>> | readonly string[];

/** `choices` are values, or the words for each value. */
export function Choice({ label, choices, ...select }: { label: string; choices: Choices } & ComponentProps<"select">) {
  const options = Array.isArray(choices) ? choices.map((value) => [value, value]) : Object.entries(choices);
  return (
    <label className="field">
      <span>{label}</span>
      <select {...select}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A form's handler, given its fields as text. Those that share a name are joined by commas. */
export function submitted(use: (fields: Record<string, string>, form: HTMLFormElement) => void) {
  return (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    use(Object.fromEntries(Array.from(data.keys(), (key) => [key, data.getAll(key).join().trim()])), form);
  };
}
