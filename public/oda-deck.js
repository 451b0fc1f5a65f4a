// In a reveal.js deck, the keys that change the slide first step its figure to the end, or back to the start.
// The other half of this is src/site/embed/deck.ts.
(() => {
  const embed = new URL('embed', document.currentScript.src).href;
  const SLIDE =
    '.reveal:not(.paused, .overview) .slides > :is(.present:not(.stack)), .reveal:not(.paused, .overview) .slides > .present > .present';
  const DIRECTIONS = { PageDown: 1, ' ': 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };
  const figuresIn = (root) => [...root.querySelectorAll('iframe')].filter(({ src }) => src.startsWith(embed));

  // A press waits until its frame has answered. One that stays silent gives it back, and never holds up the talk again.
  const PATIENCE_MS = 3000;
  const [listening, silent] = [new WeakSet(), new WeakSet()];
  let waiting;
  const tell = (frame, message) => frame.contentWindow?.postMessage(message, '*');
  const greet = (frame) => tell(frame, { subject: 'oda.deck' });

  function giveUp() {
    const { frame, presses } = waiting;
    waiting = undefined;
    silent.add(frame);
    if (document.querySelector(SLIDE)?.contains(frame))
      postMessage(JSON.stringify({ method: 'triggerKey', args: [presses[0].keyCode] }), '*');
  }

  function offer(frame, press) {
    if (listening.has(frame)) return tell(frame, press);
    if (waiting?.frame !== frame) {
      clearTimeout(waiting?.timer);
      waiting = { frame, presses: [], timer: setTimeout(giveUp, PATIENCE_MS) };
    }
    waiting.presses.push(press);
    greet(frame);
  }

  figuresIn(document).forEach(greet);
  document.addEventListener(
    'load',
    ({ target }) => {
      listening.delete(target);
      if (figuresIn(document).includes(target)) greet(target);
    },
    true,
  );
  addEventListener('message', ({ source, data }) => {
    const frame = figuresIn(document).find(({ contentWindow }) => contentWindow === source);
    if (!frame || listening.has(frame)) return;
    if (data?.subject === 'lti.frameResize') greet(frame);
    if (data?.subject !== 'oda.deck') return;
    listening.add(frame);
    silent.delete(frame);
    if (waiting?.frame !== frame) return;
    clearTimeout(waiting.timer);
    if (document.querySelector(SLIDE)?.contains(frame))
      for (const press of waiting.presses) tell(frame, press);
    waiting = undefined;
  });

  function onKeyDown(event) {
    const { key, shiftKey } = event;
    const [target] = event.composedPath();
    const by = shiftKey ? key === ' ' && -1 : DIRECTIONS[key];
    const slide = document.querySelector(SLIDE);
    if (!by || !slide || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest?.(`input, textarea, select, [contenteditable]${key === ' ' ? ', button' : ''}`))
      return;
    // A slide's fragments come after its figure, so on the way back they go first.
    if (by < 0 && slide.querySelector('.fragment.visible')) return;
    const frame = figuresIn(slide).find(
      (each) => !silent.has(each) && !each.closest('.fragment:not(.visible)'),
    );
    if (!frame) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    offer(frame, { subject: 'oda.page', by, keyCode: shiftKey ? 33 : event.keyCode });
  }
  addEventListener('keydown', onKeyDown, true);
})();
