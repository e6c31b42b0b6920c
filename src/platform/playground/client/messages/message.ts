import { html, nothing, type TemplateResult } from 'lit';
import type { Button, Row } from '../../../chat/message.ts';
import { BOT, findMember } from '../../guild.ts';
import type { Body, ShownMessage } from '../../protocol.ts';
import { press, removeMessage } from '../actions.ts';
import { avatar } from '../avatar.ts';
import { markdown } from '../markdown/blocks.ts';
import { timestamp } from '../markdown/timestamp.ts';
import { state } from '../state.ts';
import { attachment } from './attachment.ts';
import { embed } from './embed.ts';
import { menu } from './menu.ts';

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
