import { notify, useNotice } from "../state/notice.js";

export function Notices() {
  const notice = useNotice();
  return (
    <div role="status" aria-label="Notice">
      {notice && (
        <div className={notice.isFailure ? "notice failure" : "notice"}>
          <span>{notice.text}</span>
          {notice.undo && (
            <button type="button" onClick={notice.undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => notify(undefined)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
