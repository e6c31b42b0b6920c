// What the member can see of the channel. All that measures or scrolls the page is here.
import { channelName } from '../guild.ts';
import { redraw, state } from './state.ts';

/** Pictures shrink in steps, so that one more line of text seldom changes the board's size. */
const PICTURE_STEP = 16;
const FLASH_MILLISECONDS = 1500;

function scroller(): Element {
  return document.querySelector('.scroller') as Element;
}

function messageElement(id: string): Element | null {
  return document.querySelector(`.message[data-id="${id}"]`);
}

/** Whether most of a message's picture is on the screen, or most of its text if it has no picture. */
export function isInView(messageId: string): boolean {
  const message = messageElement(messageId);
  const shown = message?.querySelector('.illustrated > .picture') ?? message?.querySelector('.contents');
  if (!shown) return false;
  const [box, view] = [shown.getBoundingClientRect(), scroller().getBoundingClientRect()];
  const visible = Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top);
  return visible >= 0.75 * Math.min(box.height, view.height);
}

/** Gives each picture the height that its message's text and buttons leave, so that neither is scrolled away. */
export function fitPictures(): void {
  const { clientHeight } = scroller();
  // All are measured before any is changed, as each change would make the browser lay the page out again.
  const rooms = [...document.querySelectorAll<HTMLElement>('.illustrated > .picture')].map((picture) => {
    const top = picture.closest('.contents')?.getBoundingClientRect().top ?? 0;
    const bottom = picture.closest('.message')?.getBoundingClientRect().bottom ?? 0;
    const rest = Math.round(bottom - top - picture.getBoundingClientRect().height);
    return { picture, room: Math.floor((clientHeight - rest) / PICTURE_STEP) * PICTURE_STEP };
  });
  for (const { picture, room } of rooms) picture.style.setProperty('--room', `${room}px`);
}

export function scrollToNewest(): void {
  // The scroller is reversed, so its foot is at zero.
  scroller().scrollTo({ top: 0 });
}

/** Opens a channel at one of its messages, or at its newest. */
export function jumpTo(channelId: string, messageId?: string): void {
  if (channelName(channelId)) state.channelId = channelId;
  const isGone = messageId !== undefined && !state.messages.some(({ id }) => id === messageId);
  state.failure = isGone ? { text: 'That message is gone.' } : undefined;
  redraw();
  const message = messageId && messageElement(messageId);
  if (message) {
    message.scrollIntoView({ block: 'nearest' });
    message.animate({ backgroundColor: ['#5865f255', 'transparent'] }, FLASH_MILLISECONDS);
  } else if (!isGone) scrollToNewest();
}
