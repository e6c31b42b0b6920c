import { html, type TemplateResult } from 'lit';
import type { Member } from '../../chat/request.ts';
import { MEMBERS } from '../guild.ts';

export function avatar(member: Member): TemplateResult {
  if (member.isBot) return html`<img class="avatar" src="/icon.svg" alt="">`;
  return html`<span class="avatar tint-${MEMBERS.indexOf(member)}" aria-hidden="true">${member.name[0]}</span>`;
}
