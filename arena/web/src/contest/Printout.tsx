import "./Printout.css";

/** A source file, or what a program printed, behind its title. */
export function Printout(props: { title: string; remark?: string; text: string; open?: boolean }) {
  return (
    <details class="printout" open={props.open}>
      <summary>
        {props.title} <span class="footnote">{props.remark}</span>
      </summary>
      <pre>{props.text}</pre>
    </details>
  );
}
