import { html, nothing, type TemplateResult } from 'lit';
import type { Embed, Field } from '../../../chat/message.ts';
import type { ShownFile } from '../../protocol.ts';
import { markdown } from '../markdown/blocks.ts';
import { inline } from '../markdown/inline.ts';
import { attachment } from './attachment.ts';

export function embed(
  { title, description, color, fields, image, thumbnail, footer }: Embed,
  files: ShownFile[],
): TemplateResult {
  const picture = files.find((file) => file.name === image && file.isPicture);
  const corner = files.find((file) => file.name === thumbnail && file.isPicture);
  // Set as a property, since the Content-Security-Policy forbids style attributes.
  const style = color === undefined ? '' : `border-left-color: #${color.toString(16).padStart(6, '0')}`;
  return html`
    <div class="embed ${picture ? 'illustrated' : ''}" .style=${style}>
      <div class="embed-text">
        ${corner ? html`<div class="thumbnail">${attachment(corner)}</div>` : nothing}
        ${title ? html`<h2 class="embed-title">${title}</h2>` : nothing}
        ${description ? markdown(description) : nothing}
        ${fields?.length ? html`<dl>${fields.map(field)}</dl>` : nothing}
      </div>
      ${picture ? attachment(picture) : nothing}
      ${footer ? html`<small class="embed-footer">${footer}</small>` : nothing}
    </div>`;
}

function field({ name, value, inline: isInline }: Field): TemplateResult {
  return html`<div class=${isInline ? 'inline' : ''}><dt>${inline(name)}</dt><dd>${markdown(value)}</dd></div>`;
}
