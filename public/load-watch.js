// Tells the reader when one of the site's scripts fails to load, at the start or later.
// It stands apart from them, under a name that a new build does not change.
(() => {
  const assets = new URL('assets/', document.currentScript.src).href;
  const notice = document.getElementById('load-failure');
  const [reload, dismiss] = notice.querySelectorAll('button');
  const show = () => {
    notice.toggleAttribute('data-work-at-risk', !!document.querySelector('[data-unsaved]'));
    notice.hidden = false;
  };
  const hide = () => (notice.hidden = true);

  hide();
  notice.dataset.watched = '';
  notice.querySelector('a').remove();
  reload.hidden = dismiss.hidden = false;
  reload.addEventListener('click', () => location.reload());
  dismiss.addEventListener('click', hide);

  addEventListener('vite:preloadError', show);
  addEventListener(
    'error',
    ({ target, error, filename }) => {
      // Some hosts answer for a missing file with a page, which is a syntax error as a script.
      const failed = error instanceof SyntaxError ? filename : target.src;
      if (failed?.startsWith(assets)) show();
    },
    true,
  );
})();
