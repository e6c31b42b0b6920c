import { html, type TemplateResult } from 'lit';
import type { ShownFile } from '../../protocol.ts';

const REVOKE_AFTER_MILLISECONDS = 60_000;

export function attachment(file: ShownFile): TemplateResult {
  if (file.isPicture) {
    const enlarge = (event: Event): boolean => (event.target as Element).classList.toggle('enlarged');
    return html`<img class="picture" src=${file.dataUrl} alt=${file.alt ?? file.name} decoding="sync" @click=${enlarge}>`;
  }
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KiB`;
  return html`
    <button class="download" aria-label="Download ${file.name}" @click=${() => download(file)}>
      <span>${file.name}</span> <small>${size}</small>
    </button>`;
}

/** Through a blob, because browsers limit the length of a data URL that is followed as a link. */
function download({ name, dataUrl }: ShownFile): void {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MILLISECONDS);
}
