import { html, nothing, type TemplateResult } from 'lit';
import type { Button, Embed, Field, Row } from '../../chat/message.ts';
import type { Member } from '../../chat/request.ts';
import { BOT, findMember, MEMBERS } from '../guild.ts';
import type { Body, ShownFile, ShownMessage } from '../protocol.ts';
import { press, removeMessage } from './actions.ts';
import { inline, markdown, timestamp } from './markdown.ts';
import { menu } from './menu.ts';
import { state } from './state.ts';

export function message(shown: ShownMessage): TemplateResult {
  const { id, body, isPrivate, sentAt } = shown;
  const remove = (): Promise<void> => removeMessage(id);
  return html`
    <article class="message ${body?.notified.includes(state.member.id) ? 'notifies' : ''}" data-id=${id}>
      ${commandUsed(shown)}
      <header>
        ${avatar(BOT)} <strong>${BOT.name}</strong> <span class="tag">APP</span> ${timestamp(sentAt, 't')}
        ${isPrivate ? nothing : html`<button class="delete" aria-label="Delete message" @click=${remove}>Delete</button>`}
      </header>
      ${body ? contents(id, body) : html`<p class="thinking">${BOT.name} is thinking…</p>`}
      ${
        isPrivate
          ? html`<p class="private">Only you can see this · <button @click=${remove}>Dismiss message</button></p>`
          : nothing
      }
      ${state.failure?.messageId === id ? html`<p class="failure" role="alert">${state.failure.text}</p>` : nothing}
    </article>`;
}

function commandUsed({ command, ownerId }: ShownMessage): TemplateResult | typeof nothing {
  const owner = findMember(ownerId ?? null);
  if (!command || !owner) return nothing;
  return html`<p class="used">${avatar(owner)}
    <span><strong>${owner.name}</strong> used <span class="mention">/${command}</span></span></p>`;
}

function contents(messageId: string, { content, embeds, files, rows }: Body): TemplateResult {
  const loose = files.filter(
    (file) => !file.isPicture || !embeds.some(({ image, thumbnail }) => image === file.name || thumbnail === file.name),
  );
  return html`
    <div class="contents">
      ${content ? markdown(content) : nothing}
      ${loose.map(attachment)}
      ${embeds.map((each) => embed(each, files))}
    </div>
    ${rows.length > 0 ? html`<div class="rows">${rows.map((each) => row(messageId, each))}</div>` : nothing}`;
}

function row(messageId: string, controls: Row): TemplateResult {
  if (!Array.isArray(controls)) return menu(messageId, controls);
  return html`<div class="row">${controls.map((each) => button(messageId, each))}</div>`;
}

function button(messageId: string, { id, label, emoji, style = 'secondary', disabled }: Button): TemplateResult {
  return html`
    <button class="button ${style}" ?disabled=${disabled} aria-busy=${state.presses.get(messageId)?.id === id}
      @click=${() => press(messageId, id)}>
      ${emoji ? html`<span aria-hidden="true">${emoji}</span>` : nothing}<span class="label">${label}</span>
    </button>`;
}

export function avatar(member: Member): TemplateResult {
  if (member.isBot) return html`<img class="avatar" src="/icon.svg" alt="">`;
  return html`<span class="avatar tint-${MEMBERS.indexOf(member)}" aria-hidden="true">${member.name[0]}</span>`;
}

function embed(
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

const REVOKE_AFTER_MILLISECONDS = 60_000;

function attachment(file: ShownFile): TemplateResult {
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
