import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../language";
import "./Dialog.css";

/** A modal dialog, open for as long as it is drawn. Escape and its cross call `onClose`. */
export function Dialog(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onCancel={props.onClose}
      // A board listens for keys on the whole page, and must not take these for moves.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="stack">
        <h2 id={heading}>{props.title}</h2>
        {props.children}
      </div>
      <button
        type="button"
        class="quiet dialog-close"
        aria-label={say({ en: "Close", zh: "关闭" })}
        onClick={props.onClose}
      >
        ✕
      </button>
    </dialog>
  );
}

/** A button for what cannot be undone. It asks `question` first, and its children say more. */
export function ConfirmedButton(props: {
  label: string;
  question: string;
  onConfirm(): void;
  children: ComponentChildren;
}) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class="small danger" onClick={() => setAsking(true)}>
        {props.label}
      </button>
      {asking && (
        <Dialog title={props.question} onClose={close}>
          <p>{props.children}</p>
          <div class="row dialog-buttons">
            <button type="button" onClick={close}>
              {say({ en: "Cancel", zh: "取消" })}
            </button>
            <button
              type="button"
              class="danger"
              onClick={() => {
                close();
                props.onConfirm();
              }}
            >
              {props.label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
