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
import { fitPictures } from './viewport.ts';

const composer = new Composer();

function draw(): void {
  const isBusy = state.link !== 'open' || state.pending > 0;
  render(
    html`${sidebar(switchTo)} <main aria-busy=${isBusy}>${channel()} ${composer.render()}</main> ${modal()}`,
    document.body,
  );
  fitPictures();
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

/** The bot answers between the two halves of a double click, so the second would press a button of the next screen. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail !== 2 || !(event.target as Element).closest('button, summary, [role="option"]')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Held down on a button, Enter would play round after round. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.repeat) event.preventDefault();
}

onRedraw(draw);
window.addEventListener('resize', fitPictures);
document.fonts.addEventListener('loadingdone', fitPictures);
document.addEventListener('click', ignoreSecondClick, { capture: true });
document.addEventListener('keydown', ignoreHeldEnter);
document.addEventListener('keydown', moveOnArrowKey);
document.addEventListener('keydown', startCommandOnSlash);
// Keeps relative timestamps ticking.
setInterval(redraw, 1000);
switchTo(findMember(new URLSearchParams(location.search).get('member')) ?? MANAGER);
