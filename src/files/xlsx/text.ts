/** What XML cannot hold or would change, and the underscore of text that only looks like an escape. */
const UNSAFE = /[^\t\n\x20-\x7e\x80-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[0-9A-Fa-f]{4})/gu;

/** Writes such characters in the format's own way: `_x000D_` for a carriage return. */
export function escapeText(text: string): string {
  return text.replace(
    UNSAFE,
    (unsafe) => `_x${unsafe.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

export function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

export function escapeAttribute(text: string): string {
  return escapeXml(text).replaceAll('"', "&quot;");
}
