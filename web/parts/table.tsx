import type { ReactNode } from "react";

export function Table({ headings, children }: { headings: ReactNode; children: ReactNode }) {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>{headings}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function headings(...names: string[]): ReactNode {
  return names.map((name) => <th key={name}>{name}</th>);
}

/** `way` is given for the column that the table is sorted by. */
export function SortHeading(props: { href: string; way?: "ascending" | "descending"; children: ReactNode }) {
  return (
    <th aria-sort={props.way}>
      <a href={props.href}>{props.children}</a>
    </th>
  );
}
