import type { EntityType, Status } from "../api/types.js";
import { anew, FILTER_KEYS, type FilterKey, go, useAddress } from "../state/address.js";
import { dateInWords, percent, STATUSES, TYPES } from "../words.js";
import { Choice, Field, submitted } from "./fields.js";
import { Menu } from "./menu.js";

const TYPE_CHOICES = {
  "": "Any",
  ...Object.fromEntries(Object.entries(TYPES).map(([type, { many }]) => [type, many])),
};
const DATE_CHOICES = { "": "The event, or else publication", event: "The event", publication: "Publication" };
const CONFIDENCE_CHOICES = { "": "Any", "0.6": "60%", "0.7": "70%", "0.8": "80%", "0.9": "90%", "0.95": "95%" };
const DATE = { pattern: "\\s*\\d{4}(-\\d\\d){0,2}\\s*", title: "2006, 2006-10 or 2006-10-09" };

const IN_WORDS: Readonly<Record<FilterKey, (value: string) => string>> = {
  type: (type) => TYPES[type as EntityType]?.many ?? type,
  predicate: (words) => `Relation has “${words}”`,
  relation: (words) => `Relation is “${words}”`,
  status: (list) =>
    list.replace(/\w+/g, (status) => STATUSES[status as Status]?.word ?? status).replaceAll(",", " or "),
  from: (date) => `From ${dateInWords(date)}`,
  to: (date) => `To ${dateInWords(date)}`,
  dates: (kind) => `Dated by ${kind}`,
  minSupport: (count) => `${count} or more sentences`,
  minConfidence: (share) => `${percent(Number(share))} sure or more`,
};

const NO_FILTERS = Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined]));

export function withoutFilters(): string {
  return anew(NO_FILTERS);
}

/** `keys` are the filters that the view takes. */
export function Filters({ keys = FILTER_KEYS }: { keys?: readonly FilterKey[] }) {
  const { settings } = useAddress();
  const field = (name: FilterKey) => ({ name, defaultValue: settings[name], disabled: !keys.includes(name) });
  const apply = submitted((fields, form) => {
    (form.closest("details") as HTMLDetailsElement).open = false;
    go(anew({ status: undefined, ...fields }));
  });
  return (
    <>
      <Menu label="Filter">
        <form className="filters" key={FILTER_KEYS.map((key) => settings[key]).join("&")} onSubmit={apply}>
          <Choice label="Type" choices={TYPE_CHOICES} {...field("type")} />
          <Field label="Relation" placeholder="buy" {...field("predicate")} />
          <fieldset disabled={!keys.includes("status")}>
            <legend>Status</legend>
            {Object.entries(STATUSES).map(([status, { word, meaning }]) => (
              <label key={status} title={meaning}>
                <input
                  type="checkbox"
                  name="status"
                  value={status}
                  defaultChecked={settings.status?.includes(status)}
                />
                {word}
              </label>
            ))}
          </fieldset>
          <Field label="From" placeholder="2006" {...DATE} {...field("from")} />
          <Field label="To" placeholder="2006-10-09" {...DATE} {...field("to")} />
          <div className="whole">
            <Choice label="Date of" choices={DATE_CHOICES} {...field("dates")} />
          </div>
          <Field label="Sentences, at least" type="number" min={1} placeholder="1" {...field("minSupport")} />
          <Choice label="Confidence, at least" choices={CONFIDENCE_CHOICES} {...field("minConfidence")} />
          <button type="submit" className="primary whole">
            Apply
          </button>
        </form>
      </Menu>
      {keys.map((key) => {
        const value = settings[key];
        return (
          value && (
            <a key={key} className="chip" href={anew({ [key]: undefined })} title="Remove this filter">
              {IN_WORDS[key](value)} <span aria-hidden="true">×</span>
            </a>
          )
        );
      })}
    </>
  );
}
