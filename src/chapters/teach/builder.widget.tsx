import { useEffect, useState, type ReactElement } from 'react';
import { CHAPTERS } from '../../catalog/chapters.ts';
import {
  DEFAULT_EMBED_OPTIONS,
  EMBED_OPTIONS,
  embedPairs,
  readEmbedAddress,
  type EmbedOptions,
} from '../../catalog/embed-options.ts';
import type { FigureDefinition } from '../../catalog/figure.ts';
import { addressOf, pairsIn, queryOf } from '../../catalog/links.ts';
import type { AnyValues } from '../../catalog/setting.ts';
import { completeValues, readValues, type Pairs } from '../../catalog/values.ts';
import { itemAt } from '../../sim/lists.ts';
import { QUIET_MS, replaceAddress } from '../../store/address.ts';
import { HOLDS_FIELDS } from '../../ui/controls/refusals.ts';
import { SettingControls } from '../../ui/controls/SettingControl.tsx';
import { Switch } from '../../ui/controls/Switch.tsx';
import { SnippetBox } from '../../ui/embedding/SnippetBox.tsx';
import { NotLoaded } from '../../ui/on-demand.tsx';
import { VIEWS } from '../registry.ts';
import { AllSettings } from './AllSettings.tsx';
import { Preview } from './Preview.tsx';
import './teach.css';

/** Something to embed: a figure, or with an empty `id`, questions alone. */
export interface Listing extends Pick<FigureDefinition, 'id' | 'chapter' | 'title' | 'height'> {
  /** The questions to ask, or the prediction that the figure's chapter asks first. */
  readonly quiz?: string;
  /** The settings at which its chapter starts it. */
  readonly start?: Pairs;
}

const keyOf = ({ id, quiz = '' }: Listing): string => id || quiz;

/** Until its code has loaded, a figure is its listing, with nothing to set. Questions alone stay so. */
function unloaded(listing: Listing): FigureDefinition {
  return { ...listing, summary: '', caption: '', settings: {}, rows: () => [] };
}

function optionsFor(listings: readonly Listing[]): ReactElement[] {
  return [...new Set(listings.map(({ chapter }) => chapter))].map((chapter) => (
    <optgroup key={chapter} label={CHAPTERS[chapter].name}>
      {listings
        .filter((listing) => listing.chapter === chapter)
        .map((listing) => (
          <option key={keyOf(listing)} value={keyOf(listing)}>
            {listing.title}
          </option>
        ))}
    </optgroup>
  ));
}

interface Wanted {
  readonly listing: Listing;
  readonly pairs: Pairs;
  readonly quiz: string;
}

function asInChapter(listing: Listing, more: Pairs = []): Wanted {
  return { listing, pairs: [...(listing.start ?? []), ...more], quiz: listing.quiz ?? '' };
}

/** Pick a figure, set it up in a live preview, and copy the snippet for a host. The first listing starts chosen. */
export default function Builder({ listings }: { listings: readonly Listing[] }): ReactElement {
  const first = itemAt(listings, 0);
  const [wanted, setWanted] = useState<Wanted>();
  const [{ figure, values }, setChosen] = useState({ figure: unloaded(first), values: {} as AnyValues });
  const [loaded, setLoaded] = useState<boolean | 'failed'>(false);
  const [options, setOptions] = useState<EmbedOptions>(DEFAULT_EMBED_OPTIONS);

  useEffect(() => {
    const { id, pairs, options: asked } = readEmbedAddress(pairsIn(location));
    const named = listings.find((listing) => id && listing.id === id);
    const asking = listings.find(({ quiz }) => quiz === asked.quiz);
    setOptions(asked);
    setWanted(named ? { listing: named, pairs, quiz: asked.quiz } : asInChapter(asking ?? first));
  }, [listings, first]);

  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const { listing, pairs, quiz } = wanted;
    (VIEWS.get(listing.id)?.load() ?? Promise.resolve({ figure: unloaded(listing) }))
      .then(({ figure: next }) => {
        if (!current) return;
        setChosen({ figure: next, values: readValues(next.settings, pairs).values });
        setOptions((before) => ({ ...before, quiz }));
        setLoaded(true);
      })
      .catch(() => setLoaded('failed'));
    return () => void (current = false);
  }, [wanted]);

  // The address holds the instructor's work, so that it survives Back and a reload.
  useEffect(() => {
    const pairs = embedPairs(figure, values, options);
    const untouched =
      pairsIn(location).length === 0 &&
      queryOf(pairs) === queryOf([['figure', first.id], ...(first.start ?? [])]);
    if (loaded !== true || untouched) return;
    const timer = window.setTimeout(replaceAddress, QUIET_MS, addressOf(location.pathname, pairs));
    return () => window.clearTimeout(timer);
  }, [figure, values, options, loaded, first]);

  function choose(key: string): void {
    // An instructor's own cases are work, so they go along to the next figure.
    const cases = figure.settings.cases?.format(values.cases);
    const carried: Pairs = cases
      ? [['cases', cases]]
      : (wanted?.pairs.filter(([name]) => name === 'cases') ?? []);
    setWanted(asInChapter(listings.find((listing) => keyOf(listing) === key) ?? first, carried));
  }

  const { listing } = wanted ?? { listing: first };
  const prediction = listing.id && listing.quiz;
  const setValues = (next: AnyValues): void =>
    setChosen({ figure, values: completeValues(figure.settings, next) });
  return (
    <div className="builder needs-script" aria-busy={!loaded} {...HOLDS_FIELDS}>
      <section className="builder-step stack">
        <h2 data-number="1">Pick a figure or a question</h2>
        <div className="controls builder-choices">
          <label className="control builder-figure">
            <span className="control-label">Figure</span>
            <select className="input" value={keyOf(listing)} onChange={({ target }) => choose(target.value)}>
              {optionsFor(listings)}
            </select>
          </label>
          <SettingControls settings={EMBED_OPTIONS} values={options} onChange={setOptions} />
          {prediction && (
            <Switch
              label="Ask for a prediction first"
              checked={options.quiz !== ''}
              onChange={(ask) => setOptions({ ...options, quiz: ask ? prediction : '' })}
            />
          )}
        </div>
        {loaded === 'failed' && <NotLoaded />}
      </section>
      <section className="builder-step stack">
        <h2 data-number="2">Leave it as students should find it</h2>
        <Preview
          figure={figure}
          values={values}
          options={options}
          live={loaded !== false}
          onChange={setValues}
        />
        {figure.id && <AllSettings key={figure.id} figure={figure} values={values} onChange={setValues} />}
      </section>
      <section className="builder-step stack">
        <h2 data-number="3">Copy it into your course</h2>
        <SnippetBox figure={figure} values={values} options={options} />
      </section>
    </div>
  );
}
