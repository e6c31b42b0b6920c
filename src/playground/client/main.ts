import { html, render } from 'lit';
import type { Member } from '../../chat/request.ts';
import { findMember, MANAGER } from '../guild.ts';
import { moveOnArrowKey } from './arrow-keys.ts';
import { channel } from './channel.ts';
import { viewAs } from './connection.ts';
import { Composer } from './entry/composer.ts';
import { modal } from './modal.ts';
import { sidebar } from './sidebar.ts';
import { onRedraw, redraw, state } from './state.ts';

const composer = new Composer();

function draw(): void {
  const isBusy = state.link !== 'open' || state.pending > 0;
  render(
    html`${sidebar(switchTo)} <main aria-busy=${isBusy}>${channel()} ${composer.render()}</main> ${modal()}`,
    document.body,
  );
  document.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
}

function switchTo(member: Member): void {
  document.title = `${member.name} · Wanderhold playground`;
  viewAs(member);
  composer.reset();
}

function startCommandOnSlash(event: KeyboardEvent): void {
  if (event.key !== '/' || event.target instanceof HTMLInputElement || state.modal) return;
  event.preventDefault();
  composer.reset('/');
}

onRedraw(draw);
document.addEventListener('keydown', moveOnArrowKey);
document.addEventListener('keydown', startCommandOnSlash);
// Keeps relative timestamps ticking.
setInterval(redraw, 1000);
switchTo(findMember(new URLSearchParams(location.search).get('member')) ?? MANAGER);
