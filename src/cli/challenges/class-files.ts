import { unzipSync } from 'fflate';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../interpreters/language.ts';
import { CHALLENGE_IDS } from '../../sim/challenges/worlds/index.ts';
import { InputError } from '../../sim/input-error.ts';
import { explainFailure } from '../command.ts';
import { MOST_BYTES, readProgram } from './submission.ts';

/** One row of the marks. */
export interface HandedIn {
  /** A path, which may lead on into a zip. */
  readonly file: string;
  /** Throws an InputError that says why there is no program. */
  read(): Uint8Array;
}

const LARGEST_ZIP = 50 * 2 ** 20;
const MOST_IN_ZIP = 20;
const CLUTTER = /^(\..*|__MACOSX|__pycache__|node_modules|venv)$/;
/** How Canvas and Moodle begin the name of whatever one student hands in. */
const STUDENT = /[^\\/]+?_\d+_(?=\d+_|assignsubmission_file)/;
/** Canvas numbers a second upload. */
const CLIENT = /(^|_\d+_|_file_)oda(-\d+)?\.py$/i;

const isZip = (file: string): boolean => /\.zip$/i.test(file);
const isClient = (file: string): boolean => CLIENT.test(path.basename(file));

function refused(file: string, reason: string): HandedIn {
  return {
    file,
    read() {
      throw new InputError(reason);
    },
  };
}

function isNamedFor(id: string, file: string): boolean {
  const name = path.basename(file).replace(STUDENT, '').replace(/_/g, '-');
  return new RegExp(`(^|[^a-z])${id.replace(/_/g, '-')}([^a-z]|$)`, 'i').test(name);
}

/** A program that is named for this challenge, or else for no other. */
function mayAnswer(id: string, file: string): boolean {
  if (!languageOf(file) || isClient(file)) return false;
  return isNamedFor(id, file) || !CHALLENGE_IDS.some((other) => isNamedFor(other, file));
}

/** Nothing is unpacked onto the disk, and a program only when its turn comes. */
function inZip(zip: string): HandedIn[] {
  const bytes = (): Uint8Array => readFileSync(zip);
  const found: HandedIn[] = [];
  if (statSync(zip).size > LARGEST_ZIP) throw new InputError('it is larger than 50 MB');
  unzipSync(bytes(), {
    filter({ name, originalSize, size }) {
      if (!languageOf(name) || name.split(/[\\/]/).some((part) => CLUTTER.test(part))) return false;
      const file = path.join(zip, ...name.split(/[\\/]/));
      const read = (): Uint8Array =>
        unzipSync(bytes(), {
          filter: (entry) =>
            entry.name === name && entry.size === size && entry.originalSize === originalSize,
        })[name] as Uint8Array;
      found.push(
        Math.max(size, originalSize) > MOST_BYTES
          ? refused(file, `${file} is larger than the limit of 1 MB.`)
          : { file, read },
      );
      return false;
    },
  });
  if (found.length > MOST_IN_ZIP)
    throw new InputError(`it holds more than ${MOST_IN_ZIP} programs. If it is a whole class’s, unpack it`);
  return found;
}

/** The rows of one student, who always gets at least one. A program that is named for the challenge stands for the rest. */
function rowsOf(id: string, files: readonly string[]): HandedIn[] {
  const unopened: HandedIn[] = [];
  const all = files.flatMap((file) => {
    try {
      return isZip(file) ? inZip(file) : { file, read: () => readProgram(file) };
    } catch (error) {
      unopened.push(refused(file, `Cannot open ${file} as a zip: ${(error as Error).message}.`));
      return [];
    }
  });
  const programs = all.filter(({ file }) => mayAnswer(id, file));
  const named = programs.filter(({ file }) => isNamedFor(id, file));
  const rows = [...(named.length > 0 ? named : programs), ...unopened];
  return rows.length > 0 ? rows : [refused(files[0] ?? '', `No .py or .js file was handed in for ${id}.`)];
}

/** Links are not followed, since one could lead a student's run to a file of the grader's. */
function filesUnder(folder: string, skip: string): string[] {
  if (path.resolve(folder) === path.resolve(skip)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .sort((one, other) => one.name.localeCompare(other.name, 'en'))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(file, skip);
      return entry.isFile() ? file : [];
    });
}

/** Where Canvas or Moodle has not said whose a file is, it stands alone, so that no student's is passed over for another's. */
function inFolder(id: string, folder: string, skip: string): HandedIn[] {
  const students = new Map<string, string[]>();
  for (const file of filesUnder(folder, skip)) {
    const student = STUDENT.exec(path.relative(folder, file))?.[0];
    if (student ?? (isZip(file) || mayAnswer(id, file)))
      students.set(student ?? file, [...(students.get(student ?? file) ?? []), file]);
  }
  if (students.size === 0)
    throw new InputError(`The folder ${folder} holds no .py, .js or .zip file for ${id}.`);
  return [...students.values()].flatMap((files) => rowsOf(id, files));
}

/** What a class handed in for one challenge, from files, zips and folders. `skip` is where the grader itself writes. */
export function classFiles(id: string, given: readonly string[], skip: string): HandedIn[] {
  return given.flatMap((file) => {
    try {
      if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) return inFolder(id, file, skip);
    } catch (error) {
      if (error instanceof InputError) throw error;
      explainFailure(error, `read ${file}`);
    }
    if (isClient(file)) return [];
    return isZip(file) ? rowsOf(id, [file]) : { file, read: () => readProgram(file) };
  });
}
