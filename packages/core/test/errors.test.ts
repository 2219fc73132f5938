import { expect, test } from 'vitest';
import { message, messageOf, option, PolynetError } from '../src/errors.ts';

test('only the options that a message mentions are respelt', () => {
  const advice = message`Set ${option('labelColumn')}.`;
  const error = new PolynetError(message`${'labelColumn.csv'} has ${0} labels. ${advice}`);
  expect(error.message).toBe('labelColumn.csv has 0 labels. Set labelColumn.');
  const copy = new PolynetError(JSON.parse(JSON.stringify(error.parts)));
  expect(messageOf(copy, (name) => `<${name}>`)).toBe('labelColumn.csv has 0 labels. Set <labelColumn>.');
});
