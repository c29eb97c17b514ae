// Goes into index.html itself, so that it runs even if no other file can be loaded.
{
  const CANNOT_RUN = {
    en: "The box could not run. A file is missing or cut short, or this browser is too old. Check the connection, and try again.",
    de: "Die Box läuft nicht. Eine Datei fehlt oder ist unvollständig, oder der Browser ist zu alt. Prüfe die Verbindung und versuch es noch einmal.",
    es: "La caja no pudo funcionar. Falta un archivo o está incompleto, o el navegador es muy antiguo. Revisa la conexión y prueba otra vez.",
    fr: "La boîte n’a pas pu tourner. Un fichier manque ou est incomplet, ou le navigateur est trop ancien. Vérifie la connexion et réessaie.",
  };
  const { pathname, search, hash } = location;

  // Relative addresses need the last slash. Some hosts take it away again.
  if (!/(\/|\.html)$/.test(pathname)) {
    document.head.appendChild(document.createElement("base")).href = `${pathname}/`;
    if (!hash) location.replace(`${pathname}/${search}#box`);
  }

  // Whatever else fails, the worker fetches a sound copy of the site for the next visit.
  const isFromTheWorker = Boolean(navigator.serviceWorker?.controller);
  const registering = navigator.serviceWorker?.register("worker.js").catch(() => undefined);

  /** @param {string} cause */
  const cannotRun = (cause) => {
    if (!document.body) return addEventListener("DOMContentLoaded", () => cannotRun(cause));
    const [dialog, why] = ["#stopped", "#why"].map((id) => document.querySelector(id));
    if (!(dialog instanceof HTMLDialogElement) || !why || dialog.open) return;
    const liked = [...navigator.languages, "en"];
    const texts = new Map(Object.entries(CANNOT_RUN));
    const text = liked.map((code) => texts.get(code.slice(0, 2))).find(Boolean);
    why.textContent = `${text}\n(${cause.slice(0, 200)})`;
    dialog.showModal();
    if (!isFromTheWorker) navigator.serviceWorker?.ready.then(() => location.reload());
  };

  /** @param {Event} event */
  const onerror = (event) => {
    if (event instanceof ErrorEvent) cannotRun(event.message);
    else if (event.target instanceof HTMLScriptElement) cannotRun(event.target.src);
  };
  addEventListener("error", onerror, true);

  addEventListener("click", async ({ target }) => {
    if (!(target instanceof Element) || target.id !== "again") return;
    const waiting = (await registering)?.waiting;
    waiting?.postMessage("take over");
    setTimeout(() => location.reload(), waiting ? 300 : 0);
  });
}
