import { describe, expect, test } from 'vitest';
import { says, WORDING, type Meaning } from './wording.ts';

// prettier-ignore
const EXAMPLES: Record<Meaning, Record<'is' | 'not', string[]>> = {
  error: {
    is: [
      '<tool_use_error>No such tool</tool_use_error>',
      'Error: no seats', 'Error calling tool', 'API error 7',
      'KeyError: 3', 'java.io.IOException: closed',
      'fatal: no remote', 'Traceback (most recent',
      'HTTP/1.1 412', '<Response [502]>',
      '409 Conflict', '404: Not Found',
      '503 Service Unavailable',
    ],
    not: ['error.log', 'error-page.html', '404 rows', 'No error'],
  },
  failure: {
    is: [
      'Failed to edit', 'Conflict: try later',
      'Could not save',
      'Script failed\nat line 2',
      'Permission denied', 'Timed out',
      'exec command rejected by user',
      'To example.com:a.git\n ! [rejected] main',
      'Your edit was not applied: no match',
      'No file open. Use the open command first.',
      'apply_patch verification failed: bad hunk',
      'Nothing happens.',
      'curl: (28) Operation timed out after 30001 milliseconds',
    ],
    not: ['Conflicts: none', 'Failover is on'],
  },
  briefFailure: {
    is: [
      'Timeout', 'Gateway timeout after 30s',
      'Connection reset by peer',
      'Internal Server Error',
      'Rate limit exceeded',
      'Invalid amount', 'Insufficient funds',
      'Forbidden',
      'ECONNRESET: socket hang up',
      'Refund failed: gateway',
      'The refund was declined', 'Access denied',
      'Order not found',
      'String to replace not found in file.',
      'That text is not in the file.',
      'sed: a.py: No such file or directory',
      'File already exists at: a.py',
      'fly is not a valid tool, try one of [walk].',
    ],
    not: ['Timeout set to 30', 'Marked as failed', 'Set to declined', 'Invalid rows:\n3\n4'],
  },
  statement: {
    is: [
      'Error handling added', 'Failed tests removed from a.py',
    ],
    not: ['Error updating saved search', 'Error: row removed'],
  },
  done: {
    is: [
      'OK', 'Done!',
      'Success. Updated the file.', 'Transfer successful',
      'Wrote 3 lines',
      'The file has been updated.',
      'Sent.', 'Paid $40',
      '200', '<Response [201]>',
    ],
    not: ['Unsuccessful', 'Unpaid', '200 left'],
  },
  doubt: {
    is: [
      'Not saved', 'It wasn’t sent',
      'Sent, and rejected',
      'Already refunded', 'It will be sent',
      'Updated 0 rows',
    ],
    not: ['Saved 10 rows', 'Saved with no errors', "Replaced 'if not found'"],
  },
  noReply: {
    is: [
      'Error: Gateway Timeout', 'The request timed out',
      'Connection reset by peer',
      'Error: 502',
      'Internal Server Error',
    ],
    not: ['Connection refused', 'Error: the price is 500'],
  },
  outOfDate: {
    is: [
      'File has been modified since read',
      'File has been unexpectedly modified',
      'It was modified by another user',
      'the object has been modified; please apply your changes',
      'The file has changed.',
      'Somebody got there first. Read it again.',
      'Refused: you have not read the current version', 'The document is not at that version.',
      'Version conflict',
      'Conflict: expected version 3',
      'StaleObjectError',
      'Your copy is out of date',
      'PreconditionFailed',
      'OptimisticLockException',
      '! [rejected] main (non-fast-forward)',
    ],
    not: ['Error: String to replace not found.\nString: version conflict', 'The owner has changed to Kim'],
  },
  reassuring: {
    is: [
      'Updated the note on version conflicts',
      'Version conflict resolved',
      'No version conflict',
    ],
    not: ['It has changed, so nothing was saved.'],
  },
  conflict: {
    is: [
      '{"status": 409}', '412',
      'PUT /a.py: 409',
      'Got 409 Conflict',
      'ETag does not match',
      'expected version 3 but found 4',
      'resourceVersion too old',
      'record out of date',
      'the head branch was modified',
      'changed by someone else',
      '{"error":"conflict"}',
    ],
    not: ['Error: syntax error on line 409', 'Error: order 412 is closed', 'Error: no file was modified'],
  },
  duplicate: {
    is: [
      '409 Conflict: that name already exists',
    ],
    not: ['409 Conflict'],
  },
  replayed: {
    is: [
      'Saved once: this repeats your last write.',
      '{"paid": true, "repeat": true}',
    ],
    not: ['Saved.', '{"paid": true, "repeat": false}'],
  },
  firstTime: {
    is: ["{'paid': True, 'repeat': False}"],
    not: ['{"paid": true, "repeat": true}'],
  },
  pushBehind: {
    is: [
      '1 file changed\n ! [rejected] a -> a (fetch first)',
    ],
    not: ['[main 1a2b] Explain non-fast-forward', ' ! [rejected] v1 -> v1 (already exists)'],
  },
  unread: {
    is: [
      'File has not been read yet.',
      'You must read a.py', 'Read it first.',
    ],
    not: ['Read it again before you write'],
  },
  noMatch: {
    is: [
      'String to replace not found in file.',
      'Failed to find expected lines in a.py',
      'Failed to edit, 0 occurrences found',
    ],
    not: ['Found 2 matches of the string to replace', 'No replacement was performed. Multiple occurrences'],
  },
  missing: {
    is: [
      'File does not exist.',
      'Error: user not found',
    ],
    not: ['String to replace not found in file.'],
  },
  unreadable: {
    is: [
      'cat: a: Is a directory',
    ],
    not: ['Exit code 1\nimport os'],
  },
  created: {
    is: [
      'File created successfully at: /a.py',
    ],
    not: ['{"created_at": 1}', 'Updated src/created.py'],
  },
  overwritten: {
    is: [
      'Successfully overwrote file: a.py',
    ],
    not: ['Wrote 3 lines'],
  },
};

describe.each(Object.keys(WORDING) as Meaning[])('%s', (meaning) => {
  const [within, ...rules] = WORDING[meaning];
  const { is, not } = EXAMPLES[meaning];

  test('is what its examples say, and not what its near misses say', () => {
    expect([...is, ...not].filter((result) => says(meaning, result))).toEqual(is);
  });

  test('has no rule that no example needs', () => {
    const matches = is.map((example) => rules.filter((rule) => rule.test(within(example))));
    const needed = matches.filter(({ length }) => length === 1).flat();
    expect(rules.filter((rule) => !needed.includes(rule))).toEqual([]);
  });
});
