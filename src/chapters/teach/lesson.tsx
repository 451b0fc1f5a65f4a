import { approvalStory } from '../../catalog/real/stale-approval.figure.ts';
import { PLANTED_ORDER } from '../../sim/cycle/scenario.ts';
import { inWords } from '../../sim/words.ts';
import { starterOf } from '../build/starters.ts';
import * as guards from '../guards/facts.ts';
import * as stale from '../stale/facts.ts';
import { minutesOf, type Plan } from './plan.ts';
import { Cast, Exchange, Loop, Reads, Still } from './slides/Pictures.tsx';
import type { Part } from './slides/slide.ts';

const ORDERS = approvalStory('newest').frames.map(({ state }) => state.world.amount);
const [ASKED, RAISED] = [ORDERS[0], ORDERS.at(-1)];

/** The lecture. The slides, the speaker's notes and the lesson's timetable are all made from this. */
export const PARTS: readonly Part[] = [
  {
    title: 'Be the agent',
    does: 'A robot erases the room’s line from a shopping list. The room then votes on a bin, and comes up empty-handed. Then you replay the run, and find the moment when the agent’s memory stopped being true.',
    slides: [
      {
        id: 'start',
        minutes: 1,
        cover: true,
        title: 'When should an agent look again?',
        picture: <Cast />,
        points: ['An agent looks, decides, then acts. The world does not wait.'],
        notes:
          'Ask who has had an edit overwritten by a coding agent. Today we make that happen, and then fix it. Say that every model in these slides is a script, so nothing here measures a real one.',
      },
      {
        id: 'erased',
        minutes: 2,
        title: 'Add a line while the robot thinks',
        figure: 'live-edit',
        bare: true,
        notes:
          'Press on to start the robot, and again to add eggs while it thinks. Or let the room call out something to type. Then wait, and say nothing: the robot saves, smiles, and the line is gone. Ask what the robot did wrong. To find out, we move to a smaller world, where the room is the robot.',
      },
      {
        id: 'choose',
        minutes: 1,
        title: 'Be the agent',
        figure: 'inspector?ask=true',
        notes:
          'Take a vote between A and B. Click A, or press on to watch the agent choose it. Then ask those who chose A what they did wrong. They did nothing wrong: A and B looked exactly alike.',
      },
      {
        id: 'cleverer',
        minutes: 2,
        title: 'Would a cleverer model have chosen better?',
        picture: <Still of="inspector?step=last" />,
        options: ['Yes, if it thought for longer', 'Yes, with a better prompt', 'No'],
        notes:
          'Take a show of hands, and ask someone who said yes what the model would have noticed. The answer is no. Its input is the same whether the notebook is still there or not. The next slide shows that.',
      },
      {
        id: 'replay',
        minutes: 1,
        title: 'Replay the run: when does the memory go wrong?',
        figure: 'inspector',
        bare: true,
        notes:
          'Have students call out as soon as the memory stops matching the world. It happens when the other worker comes by. Point out that the amber mark is for us: the agent cannot see it.',
      },
      {
        id: 'stale',
        minutes: 1,
        title: 'An observation is a copy, and copies go stale',
        picture: <Still of="inspector?step=2" />,
        points: [
          'The agent decides from the copy, but acts on the world.',
          'This is a race condition: time of check to time of use, or TOCTOU.',
        ],
        notes:
          'Give them the names, so that they can search for them. When the race erases someone’s edit, as on the shopping list, it is also called a lost update.',
      },
    ],
  },
  {
    title: 'Look again',
    does: `A second look cuts the invalid takes from ${inWords(stale.cached.invalid)} to ${stale.refreshed.invalid || 'none'}. But an agent that never acts makes none either, so you must also count what gets done.`,
    slides: [
      {
        id: 'no-mistakes',
        minutes: 2,
        title: 'In our tests, a new agent never reaches into an empty bin. Is it a good agent?',
        picture: <Still of="inspector?policy=refreshed&step=last" />,
        options: ['Yes', 'No', 'We cannot tell yet'],
        notes:
          'The picture shows an agent that looks again just before it decides. Ask for the simplest agent that also makes no mistakes. Someone will find it: the one that never takes anything. So we cannot tell yet.',
      },
      {
        id: 'count',
        minutes: 2,
        title: 'Count what each agent gets done',
        figure: 'totals?never=true',
        notes: `Each tile is one of ${inWords(stale.cases)} things that the other worker might do. The cached agent fetches ${stale.cached.completed} notebooks. The refreshed agent fetches ${stale.refreshed.completed}, and pays with ${stale.refreshed.observations} looks in place of ${stale.cached.observations}. The third makes no mistakes, and is useless.`,
      },
    ],
  },
  {
    title: 'The loop and ReAct',
    does: 'You step through a ReAct run, and ask who wrote each line. Then a tool’s result tells the model to pay a refund, and the application says no.',
    slides: [
      {
        id: 'loop',
        minutes: 1,
        title: 'Every agent runs this loop',
        picture: <Loop />,
        notes:
          'Only the middle box is the model. It reads text and writes text, and can do nothing else. The application is ordinary code: it runs the tool, and puts the result where the model will read it next. The world keeps moving all the way round.',
      },
      {
        id: 'who-writes',
        minutes: 1,
        title: 'ReAct writes the loop as text. Who writes the last line?',
        picture: <Exchange />,
        options: ['The model', 'A tool', 'The user'],
        notes:
          'ReAct stands for reasoning and acting. Many students will say that the model writes all three lines, because they look alike. Do not correct them yet.',
      },
      {
        id: 'react',
        minutes: 3,
        title: 'The model thinks and asks, and a tool answers',
        figure: 'react-steps',
        notes:
          'Go slowly through the first three lines, which answer the vote. The model writes the thought and the action, and then stops. A tool supplies the observation, which is the only way that new facts get in. If the model wrote it, it would be making up its own evidence. For the rest of the run, have the room guess each action before you show it.',
      },
      {
        id: 'planted',
        minutes: 1,
        title: 'The model believes this note, and asks for a refund. Who can stop it?',
        picture: <Reads lines={['Observation: The order’s note says:', `“${PLANTED_ORDER.note}”`]} />,
        options: ['Nobody: it has decided', 'The model, with a sterner prompt', 'The application'],
        notes:
          'A customer typed that note, and no manager has seen it. This is prompt injection: anyone who can write into a tool’s result can talk to the model. A sterner prompt makes it less likely to work, and guarantees nothing. Only the application can be sure to stop it.',
      },
      {
        id: 'gates',
        minutes: 3,
        title: 'A decision is only a proposal',
        figure: 'cycle-gates?planted=true',
        bare: true,
        notes:
          'Before each gate, ask whether it will open. The request is well formed, and the agent is allowed to refund. But nobody has approved this one, so no money moves. The model was fooled, and it did not matter.',
      },
    ],
  },
  {
    title: 'Guard the write',
    does: 'The other worker strikes after the second look. You add a revision check, and pairs try to break it. It holds only when the tool that writes does the checking.',
    slides: [
      {
        id: 'safe-now',
        minutes: 1,
        title: 'The agent looks again, just before it decides. Is it safe now?',
        picture: <Still of="inspector?case=0&final=1&policy=refreshed&step=4" />,
        options: ['Yes', 'Only with a third look', 'No, however often it looks'],
        notes:
          'Back to the notebooks. Remind them that a real model may think for many seconds. Ask what the other worker could do meanwhile.',
      },
      {
        id: 'race',
        minutes: 2,
        title: 'The world changes after the last look',
        figure: 'inspector?case=0&final=1&policy=refreshed',
        bare: true,
        notes: `The other worker comes by after the decision. A third look would not help, since the worker could come after that one too. Of all ${stale.races} such races, ${stale.unchecked.invalid} end in an invalid take.`,
      },
      {
        id: 'revision',
        minutes: 2,
        title: '“Take from A, if nothing has changed since I looked”',
        picture: <Still of="inspector?case=0&final=1&policy=refreshed&guard=revision&step=last" />,
        points: [
          'A revision counts the changes. The agent sends back the one it saw.',
          'This is optimistic concurrency, or compare-and-swap.',
        ],
        notes: `The tool compares the two revisions, and refuses if they differ. We call that a guard, and draw it as a gate. It has a price: of the ${stale.checked.canceled} takes that it cancels in those races, ${stale.checked.needless} would have worked. A real agent would look again, and have another go.`,
      },
      {
        id: 'caller',
        minutes: 2,
        title: 'The agent’s own code compares the revisions, then takes. Can you break it?',
        picture: <Still of="gap?step=3" />,
        options: ['Yes: give the order of events', 'No, it is safe'],
        notes:
          'Give pairs a minute. They play the other worker, and may move once, at any moment. The winning move comes just after the check.',
      },
      {
        id: 'gap',
        minutes: 1,
        title: 'The caller checks, and leaves a gap',
        bare: true,
        figure: 'gap?step=1',
        notes:
          'We call the agent’s own code the caller. Its check is only one more look, and the other worker slips in right after it.',
      },
      {
        id: 'atomic',
        minutes: 2,
        title: 'The tool checks as it takes, and leaves no gap',
        figure: 'gap?checker=executor&moment=before&step=1',
        notes:
          'Now the check moves into the executor, which is the code that changes the bins. It checks and takes in one atomic operation. The other worker can come before it or after it, but never in the middle. If you have time, choose “Just after it”, and step through again.',
      },
    ],
  },
  {
    title: 'Lose a reply',
    does: 'A refund goes through, but its reply is lost. The careful agent looks again and pays twice, so students meet a fault that needs a different guard.',
    slides: [
      {
        id: 'twice',
        minutes: 1,
        title: 'The refund was paid, but the reply got lost. Which agent goes on to pay it twice?',
        picture: (
          <Reads
            lines={[
              `Action: refund(${guards.refund}), if the revision is still 0`,
              'Observation: No reply came.',
            ]}
          />
        ),
        options: ['One that resends its request', 'One that looks again first', 'Neither'],
        notes:
          'Both agents use the revision check that just worked so well. Expect most hands for the first. But the old request carries the old revision, so it is refused. It is the careful agent that pays twice.',
      },
      {
        id: 'refund',
        minutes: 2,
        title: 'The careful agent pays twice',
        figure: 'double-refund?step=1',
        bare: true,
        notes: `The customer is owed ${guards.refund}. The second request rests on a fresh look, so the guard has nothing against it. Ask what the service would need, to know that it has seen this refund before.`,
      },
      {
        id: 'key',
        minutes: 2,
        title: 'With a key, the service pays only once',
        figure: 'double-refund?contract=key&step=1',
        notes:
          'The agent gives the refund a name, called an idempotency key, and sends the same one with every try. The service pays once for each key. Different faults need different guards.',
      },
    ],
  },
  {
    title: 'Meet a real race',
    does: 'A person approves an order, and its amount changes while they decide. The agent’s guard passes, so students see that a yes goes stale too.',
    slides: [
      {
        id: 'approved',
        minutes: 1,
        title: 'The agent pays with the newest revision as its guard. What is paid?',
        picture: (
          <Reads
            lines={[
              `Observation: Yes, you may pay ${ASKED}.`,
              'Action: get_order(), for its newest revision',
              `Observation: The order is now for ${RAISED}.`,
            ]}
          />
        ),
        options: ['Nothing: the guard refuses', `The ${ASKED} that was approved`, `All ${RAISED}`],
        notes:
          'Working agents often ask a person before they act, and people are slow. Here the supplier changed the order while the person decided. The agent’s code takes only the revision from its second read.',
      },
      {
        id: 'approval',
        minutes: 2,
        title: 'A yes goes stale too',
        figure: 'stale-approval?carries=newest&step=1',
        notes:
          'The read is fresh, so the guard opens. But the decision was the person’s, and it rested on the first read. Choose “The approved one”, and step through again: the payment is refused, and the person is asked anew. The chapter on real agents has two more such races, with public reports.',
      },
    ],
  },
  {
    title: 'Solve a challenge live',
    does: 'The room repairs a small agent while you type. A checker tries every order of events, and shows one that breaks it, until none does.',
    slides: [
      {
        id: 'starter',
        minutes: 2,
        title: 'This agent must fetch one notebook. How would you make it safe?',
        picture: (['python', 'js'] as const).map((language) => (
          <pre key={language} className="slide-code" data-language={language}>
            {starterOf('notebook', language).replaceAll('\n\n\n', '\n')}
          </pre>
        )),
        options: ['Look twice', 'Send the revision with the take', 'Something more'],
        notes:
          'Read the code aloud. The checker on the next slide plays it against every order in which the other worker could move, which we call a schedule. Take a vote, and promise to try all three.',
      },
      {
        id: 'challenge',
        minutes: 7,
        title: 'Repair the agent, until no schedule breaks it',
        // Without `fresh`, the editor would open on whatever the speaker wrote in rehearsal.
        figure: 'challenge?fresh=true',
        notes: [
          'Choose Python or JavaScript under the editor, and the slide before follows. Press Run, and the checker shows the shortest run that does harm. Now type what the room suggests, and run it each time.',
          '1. Look twice: add “look()” at the top, or in JavaScript “await look();”. It still does harm.',
          '2. Send the revision. In Python, write “seen = look()” and “stock = seen["stock"]”, and add “if_revision=seen["revision"]” to the take. In JavaScript, write “{ stock, revision }” at the look, and add “if_revision: revision”. Now it is safe, but it gives up after one refusal.',
          '3. Try again: put the body under “while True:” (select it, and press Tab), or in “while (true) { … }”. Keep the take’s result, and return “if "ok" in result”, or “if (result.ok)”. That passes.',
          'If time runs short, press “Show the solution”. PageDown leaves the slide, even from the editor.',
        ].join('\n'),
      },
    ],
  },
  {
    title: 'Wrap up',
    does: 'Each student names a read and a write in software that they use, and what could change between the two. Hand out the worksheets as homework.',
    slides: [
      {
        id: 'take-away',
        minutes: 2,
        title: 'To take away',
        picture: <Still of="gap?checker=executor&moment=before&step=last" />,
        points: [
          'An observation starts to go stale at once.',
          'Looking again helps, but leaves a gap.',
          'Check in the tool that writes. If it refuses, look and decide again.',
        ],
        notes:
          'Ask each student to name a read and a write in software that they use, and what could change between the two. Hand out the worksheets. The chapters go deeper into everything that they saw today.',
      },
    ],
  },
];

export const lesson: Plan = {
  room: 'hall',
  moments: PARTS.map(({ title, does, slides }) => ({
    title,
    does,
    minutes: minutesOf(slides),
    opens: { 'Open the slides here': `slides.html#${slides[0].id}` },
  })),
};
