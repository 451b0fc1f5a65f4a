import { openThrottled, quantile, round, sized, timeSteps } from './tools.js';

export const title =
  'Reading a Claude Code log in the page, from its bytes to its first view, beside a bare JSON.parse of its lines; then a step, with the processor slowed 4×';

const REPEATS = sized(3, 2);

/** Runs in the page too. The agent reads a file, searches, and edits the file, over 500 files. */
export function makeLog(megabytes) {
  const source = '    12→  const total = items.reduce((sum, item) => sum + item.price, 0); // "cart"\n';
  const lines = [];
  let size = 0;
  function add(type, block) {
    const at = lines.length;
    const message = { role: type, content: [block] };
    const timestamp = new Date(1.7e12 + at * 1500).toISOString();
    lines.push(
      JSON.stringify({
        parentUuid: `u${at - 1}`,
        isSidechain: false,
        cwd: '/repo',
        sessionId: 's',
        type,
        message,
        uuid: `u${at}`,
        timestamp,
      }),
    );
    size += lines[at].length;
  }
  for (let turn = 0; size < megabytes * 1e6; turn += 1) {
    const file_path = `/repo/src/file-${turn % 500}.ts`;
    for (const [name, input, content] of [
      ['Read', { file_path }, source.repeat(60)],
      ['Bash', { command: 'cd /repo && grep -rn total src | head' }, `src/other.ts:${source}`.repeat(8)],
      [
        'Edit',
        { file_path, old_string: source, new_string: `${source}${turn}` },
        'The file has been updated.',
      ],
    ]) {
      add('assistant', { type: 'text', text: 'Next I will look at how the total is computed.' });
      add('assistant', { type: 'tool_use', id: `${name}${turn}`, name, input });
      add('user', { type: 'tool_result', tool_use_id: `${name}${turn}`, content });
    }
  }
  globalThis.logText = lines.join('\n');
  return lines.length;
}

function timeParse() {
  const lines = window.logText.split('\n');
  const start = performance.now();
  window.parsed = lines.map((line) => JSON.parse(line));
  return performance.now() - start;
}

function timeRead(input, name) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([window.logText], name));
  input.files = transfer.files;
  window.parsed = undefined;
  const start = performance.now();
  input.dispatchEvent(new Event('change', { bubbles: true }));
  return new Promise((resolve) => {
    const summary = document.querySelector('.log-summary');
    new MutationObserver(
      () => summary.textContent.includes(name) && resolve(performance.now() - start),
    ).observe(summary, { subtree: true, characterData: true, childList: true });
  });
}

export async function measure({ browser, url }) {
  const rows = {};
  for (const megabytes of sized([5, 50], [0.1])) {
    const { page, session } = await openThrottled(browser, `${url}embed.html?figure=trace`, 1);
    const steps = await page.evaluate(makeLog, megabytes);
    const [parses, reads] = [[], []];
    while (reads.length < REPEATS) {
      if (reads.length > 0) await page.getByRole('button', { name: 'Close your logs' }).click();
      parses.push(await page.evaluate(timeParse));
      reads.push(await page.getByLabel('Open your log').evaluate(timeRead, `log-${reads.length}`));
    }
    const [parse, read] = [quantile(parses, 0.5), quantile(reads, 0.5)];
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const step = await timeSteps(page.locator('[data-figure]'), sized(20, 1));
    rows[`${megabytes} MB`] = {
      steps,
      'JSON.parse ms': round(parse),
      'read ms': round(read),
      times: round(read / parse),
      ...step,
    };
    await page.close();
  }
  return rows;
}
