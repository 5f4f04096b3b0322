import { useRef, useState } from "preact/hooks";
import { say } from "../language";
import "./CopyField.css";

/** Text to pass on, in a field from which it can always be copied by hand. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // Browsers keep the clipboard API from plain http, which is how friends on a network meet.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="copy-field">
      <label class="field">
        {label}
        <input ref={input} readOnly value={value} onFocus={() => input.current?.select()} />
      </label>
      <button type="button" onClick={copy} onBlur={() => setCopied(null)} aria-live="polite">
        {copied === null && say({ en: "Copy", zh: "复制" })}
        {copied === true && say({ en: "Copied", zh: "已复制" })}
        {copied === false && say({ en: "Press Ctrl+C", zh: "请按 Ctrl+C" })}
      </button>
    </div>
  );
}
