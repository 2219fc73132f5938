import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratch } from '../../../tools/scratch.ts';
import { planStudy, runStudy, shippedStudies } from '../src/index.ts';
import { BUILT_IN, studyJsonSchema } from '../src/settings/index.ts';
import { expandStudy } from '../src/study/expand.ts';
import { readStudy } from '../src/study/source.ts';
import published from '../study.schema.json' with { type: 'json' };

const plan = (text, set, more = {}) =>
  planStudy(join(scratch({ 'mine.yaml': text, ...more }), 'mine.yaml'), { set });
const STUDY = `base: { degree: 2, width: 20 }
cases:
  - { label: plain }
  - { keep: 0.5, epochs: 1 }
grid:
  rank: [full, 1/2]
  seed: [0, 1]
attacks:
  - { attack: pgd, epsilon: [0.1, 8/255] }
  - { attack: pgd, epsilon: 0.5, label: large }
  - { attack: fgsm }
`;

test('each case is run at each point of the grid, and attacks of one kind form one curve', async () => {
  const {
    name,
    sections: [section],
    jobs,
  } = await plan(STUDY);
  expect([name, jobs.length, section.axes]).toEqual(['mine', 8, ['seed', 'rank']]);
  expect(
    section.entries.map(({ label, values }) => `${label} ${values.seed} ${values.rank}`).slice(2, 6),
  ).toEqual(['plain 1 full', 'plain 1 10', 'keep=0.5, epochs=1 0 full', 'keep=0.5, epochs=1 0 10']);
  expect(Object.values(jobs[0].attacks).map(({ threats }) => threats.map(({ epsilon }) => epsilon))).toEqual([
    [0.1, 8 / 255, 0.5],
    [8 / 255],
  ]);
  expect(section.attacks.map(({ offset }) => offset)).toEqual([0, 2, 0]);
});

test('overrides replace the base, the cases and the grid, and are told apart from a choice of values', async () => {
  const {
    sections: [section],
    jobs,
  } = await plan(STUDY, { epochs: '3', seed: 7, rank: 'full', degree: [2, 3] });
  expect(jobs.map(({ settings: { epochs, seed, degree } }) => `${epochs}${seed}${degree}`)).toEqual([
    '372',
    '373',
    '372',
    '373',
  ]);
  expect(section).toMatchObject({ changed: ['degree=2,3', 'epochs=3'], narrowed: ['rank=full'] });
});

test('a shared setting needs only one run that takes it, and only that run records it', async () => {
  const study = 'base: { omega: 2, rank: 3 }\ngrid: { model: [ncp, ccp, mlp] }';
  expect((await plan(study)).jobs.map(({ settings }) => [settings.omega, settings.rank])).toEqual([
    [2, 3],
    [undefined, 3],
    [undefined, undefined],
  ]);
  // An override may leave out that run, but must itself have an effect.
  expect((await plan(study, { model: 'mlp' })).jobs).toHaveLength(1);
  await expect(plan(study, { milestones: 0.5 })).rejects.toThrow(/as overridden: milestones does not apply/);
});

test('names that look like numbers stay as they were written, and numbers are still numbers', async () => {
  const { name, sections, jobs } = await plan(
    'name: 1E234\nbase: { l2: 1E-3, seed: 0x10 }\ncases: [{ label: 1.10 }]',
  );
  expect([name, sections[0].entries[0].label]).toEqual(['1E234', '1.10']);
  expect(jobs[0].settings).toMatchObject({ l2: 0.001, seed: 16 });
});

test('groups tell cases with one label apart', async () => {
  const { sections } = await plan(
    'cases: [{ group: A, label: rank, rank: 1 }, { group: B, label: rank, rank: 8 }, { group: B, label: own }]',
  );
  expect(sections[0].entries.map(({ label }) => label)).toEqual(['A: rank', 'B: rank', 'own']);
});

test('a study never writes its plan over a file of the user', async () => {
  const folder = scratch({ 'study.json': '{ "name": "mine" }' });
  await expect(runStudy(await planStudy(join(folder, 'study.json')), folder)).rejects.toThrow(
    /study.json was not written by PolyNet.*choose another folder/,
  );
  expect(readFileSync(join(folder, 'study.json'), 'utf8')).toBe('{ "name": "mine" }');
});

test('included studies are sections that share their runs', async () => {
  const { sections, jobs } = await plan(
    'set: { seed: 0 }\ninclude: [{ study: a.yaml }, { study: a.yaml, set: { rank: [1/2, 3] } }]',
    {},
    { 'a.yaml': STUDY },
  );
  expect([sections.map(({ entries }) => entries.length), jobs.length]).toEqual([[4, 4], 6]);
});

test.each([
  ['with Windows line ends and a byte-order mark', `\uFEFF${STUDY.replaceAll('\n', '\r\n')}`],
  ['with no-break spaces and bare carriage returns', STUDY.replaceAll(' ', '\u00a0').replaceAll('\n', '\r')],
  ['in UTF-16', Buffer.from(`\uFEFF${STUDY}`, 'utf16le')],
  [
    'with markers, comments and capitals in values',
    `# mine\n---\n${STUDY.replace('full', 'Full').replace('fgsm', 'FGSM').replace('0.1', '"1e-1"')}\n...\n`,
  ],
  ['as JSON with tabs', JSON.stringify(parse(STUDY), null, '\t')],
])('a study %s is the same study', async (_, text) => {
  expect(await plan(text)).toEqual(await plan(STUDY));
});

test.each([
  [STUDY.replace('  rank:', '  rnak:'), /mine.yaml, line 6: rnak is not a known key. The nearest is rank/],
  [STUDY.replace('attacks:', 'attack:'), /line 8: attack is not a known key. The nearest is attacks/],
  [STUDY.replace('fgsm', 'fsgm'), /line 11: attack must be one of .* Did you mean fgsm/],
  [
    STUDY.replace('keep: 0.5', 'keep: 5'),
    /line 4: keep must be a number that is above 0 and at most 1, got 5/,
  ],
  [STUDY.replace('1/2', '21'), /line 6: rank must be from 1 to 20/],
  [STUDY.replace('label: plain', 'seed: 4'), /line 3: seed is in the grid too/],
  [STUDY.replace('{ attack: fgsm }', '{ steps: [1, 2] }'), /line 11: steps must have one value/],
  [STUDY.replace('{ attack: fgsm }', '{ target: 10 }'), /line 11: target must be one of the classes/],
  ['base:\n  learningRate: 0,01', /line 2: learningRate must be a number .*, got "0,01"/],
  ['grid:\n  l2: [0,1, 0,2]', /line 2: l2 lists a value twice.* not a comma/],
  ['attacks:\n  - epsilon: [0,03]', /line 2: .*0,03.* not a comma/],
  ['grid:\n  seed: []', /line 2: seed must be a list of at least one value/],
  ['base:\n  seed: 1\n  seed: 2', /line 3: Map keys must be unique/],
  ['base:\n\tseed: 1', /line 2: Tabs are not allowed/],
  ['', /must be a set of keys with values, got nothing/],
  [Buffer.from('name: café', 'latin1'), /line 1: name must be text, in a file saved as UTF-8/],
  ['include: [{ study: demo }]\nattacks: [{}]', /line 2: attacks applies to this file's own grid or cases/],
  ['cases:\n  - { label: a }\n  - { label: a, degree: 2 }', /line 3: Two cases are named a/],
  ['base:\n  trainLimit: 200\n  validation: 0.001', /line 3: validation leaves one side/],
  ['base:\n  omega: 2\ngrid: { model: [ccp, mlp] }', /line 2: omega does not apply to ccp/],
  ['cases:\n  - { model: ncp, omega: 2 }\n  - { omega: 2 }', /line 3: omega does not apply to ccp/],
  ['include: [{ study: mine.yaml }]', /includes itself/],
  ['include:\n  - study: thesis-rank-mnits', /line 2: .* Did you mean thesis-rank-mnist/],
  [
    `grid: { seed: [${[...Array(101).keys()]}], l1: [${[...Array(100).keys()]}] }`,
    /10,100 runs, past the limit of 10,000/,
  ],
  [
    `a: &a0 [x]\n${[...Array(30).keys()].map((i) => `a${i}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join('\n')}`,
    /Excessive alias count/,
  ],
  [`# ${'x'.repeat(2 ** 20)}`, /larger than the limit of 1 MiB/],
])('a bad study is refused with its line: %#', async (text, message) => {
  await expect(plan(text)).rejects.toThrow(message);
});

test('the thesis ships at full size, and its reduced form covers the same studies', async () => {
  const [full, reduced] = await Promise.all(
    ['thesis', 'thesis-reduced'].map(async (name) =>
      expandStudy(await readStudy(name, BUILT_IN), {}, BUILT_IN),
    ),
  );
  const names = (parts) => parts.map(({ source }) => source.study.name);
  expect(full.map(({ points }) => points.length / 3)).toEqual([18, 18, 35, 35, 56, 56, 9, 6, 4]);
  expect(names(reduced)).toEqual(names(full));
  expect([full, reduced].map((parts) => parts.filter(({ changed }) => changed.length > 0).length)).toEqual([
    0, 9,
  ]);
});

test('the published JSON Schema is current, accepts every shipped study and refuses a wrong key', async () => {
  expect(published, 'Run `pnpm --filter @polynet/experiments schema`').toEqual(studyJsonSchema());
  const validate = new Ajv().compile(published);
  for (const name of shippedStudies()) {
    validate(parse(readFileSync((await readStudy(name, BUILT_IN)).path, 'utf8'), { merge: true }));
    expect(validate.errors, name).toBeNull();
  }
  expect(
    [STUDY, STUDY.replace('degree', 'degre'), STUDY.replace('0.5,', '5,')].map((text) =>
      validate(parse(text)),
    ),
  ).toEqual([true, false, false]);
});
