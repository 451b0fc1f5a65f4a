import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { embedPairs, type EmbedOptions } from '../../catalog/embed-options.ts';
import type { FigureDefinition } from '../../catalog/figure.ts';
import { addressOf } from '../../catalog/links.ts';
import type { AnyValues } from '../../catalog/setting.ts';
import { HOSTS, readSiteAddress, siteWarning, type Host, type HostId } from '../../formats/snippet.ts';
import { saveAnswers } from '../../store/progress.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { Field } from '../controls/Field.tsx';
import { copyText, type Handed } from '../controls/HandOver.tsx';
import { HOLDS_FIELDS } from '../controls/refusals.ts';
import { useAnswers } from '../learning/use-answers.ts';
import './embedding.css';
import { HeightChoice } from './HeightChoice.tsx';
import { useNeededHeights, withHeadroom, type Needs } from './use-needed-heights.ts';

interface Props {
  figure: FigureDefinition;
  values: AnyValues;
  options: EmbedOptions;
}

const HOST_OPTIONS = Object.entries(HOSTS).map(([text, { name }]) => ({ text, label: name }));

// An instructor answers these once, for every figure.
const HOST_KEY = 'embedding.host';
const SITE_KEY = 'embedding.site';
const SCREEN_KEY = 'embedding.screen';

function useHere(): string {
  const [here, setHere] = useState('');
  useEffect(() => setHere(new URL('.', location.href).href), []);
  return here;
}

/** Asks where the figure will go and where the site is, and gives the snippet for it. */
export function SnippetBox({ figure, values, options }: Props): ReactElement {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [answers, kept] = useAnswers();
  const [copied, setCopied] = useState<Handed>();
  const hostId = HOST_OPTIONS.find(({ text }) => text === answers[HOST_KEY])?.text ?? 'element';
  const host: Host = HOSTS[hostId as HostId];
  const here = useHere();
  const site = answers[SITE_KEY] || here;
  const warning = siteWarning(site);

  const pairs = embedPairs(figure, values, options);
  const link = addressOf('embed.html', pairs);
  const needs = useNeededHeights(host.sizesItself ? undefined : link);
  const measuring = needs === 'measuring';
  // A reader who can change the settings can return to the defaults, for which the declared height is.
  const least = options.controls === 'show' && figure.id !== '' ? figure.height : 0;
  const frames = typeof needs === 'object' && {
    phone: Math.max(least, withHeadroom(Math.max(needs.phone, needs.laptop))),
    laptop: withHeadroom(needs.laptop),
  };
  const screen = answers[SCREEN_KEY] === 'laptop' ? 'laptop' : 'phone';
  const height = frames ? frames[screen] : figure.height;
  const snippet = measuring ? '' : host.snippet({ site, link, pairs, title: figure.title, height });

  function acceptSite(text: string): string {
    const root = readSiteAddress(text);
    saveAnswers({ [SITE_KEY]: root === here ? '' : root });
    return root;
  }

  function copy(): void {
    area.current?.focus({ preventScroll: true });
    area.current?.select();
    void copyText('Snippet', snippet).then(setCopied);
  }

  return (
    <div className="stack snippet-box" {...HOLDS_FIELDS}>
      <div className="controls">
        <Choice
          label="Your course page is in"
          options={HOST_OPTIONS}
          value={hostId}
          onChange={(text) => saveAnswers({ [HOST_KEY]: text })}
        />
        <Field label="This site is hosted at" value={site} accept={acceptSite} />
      </div>
      <div className="stack">
        <div>
          <label className="control-label" htmlFor={id}>
            Snippet
          </label>
          <textarea
            id={id}
            ref={area}
            className="input"
            readOnly
            rows={4}
            value={snippet}
            placeholder="Measuring how tall the frame must be…"
          />
        </div>
        <p className="snippet-copy cluster small">
          <Button look="primary" data-uses-fields disabled={measuring} onClick={copy}>
            {measuring ? 'Measuring…' : 'Copy snippet'}
          </Button>
          <span>
            <b role="alert">{copied?.text === snippet && `${copied.message} `}</b>
            {host.steps}
          </span>
        </p>
      </div>
      {frames && (
        <HeightChoice
          needs={needs as Needs}
          frames={frames}
          value={screen}
          onChange={(next) => saveAnswers({ [SCREEN_KEY]: next })}
        />
      )}
      {needs === 'unmeasured' && (
        <p className="note problem">
          The height could not be measured, so this is the figure’s usual one. Check that it fits your page.
        </p>
      )}
      {!/^(\/|\w+:|$)/.test(site) && (
        <p className="note">
          This address is relative, so the site must stand at {site} as seen from your course page.
        </p>
      )}
      {!kept && (
        <p className="small muted">Storage is blocked or full, so these answers last until you leave.</p>
      )}
      {warning && (
        <p className="note problem">
          {warning}{' '}
          <a href="teach.html#hosting" target="_blank" rel="noopener">
            How to host it
          </a>
        </p>
      )}
    </div>
  );
}
