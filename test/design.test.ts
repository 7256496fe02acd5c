import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { projectRoot } from './support/cli.ts';

const textOf = (...path) => readFileSync(join(projectRoot, ...path), 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(join(projectRoot, folder), { recursive: true })
    .map(String)
    .filter((name) => pattern.test(name));
const wordsOf = (text = '') => text.match(/[A-Za-z_]\w*/g) ?? [];
const nameOf = (node) => node.name?.getText().replace('#', '');

/** The names in the code: declarations, every identifier and string, and the types of message. */
function readCode() {
  const declarations = new Map();
  const words = new Set();
  const visit = (node) => {
    if (ts.isIdentifier(node) || ts.isStringLiteral(node)) words.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const file of filesIn('src', /\.tsx?$/)) {
    const source = ts.createSourceFile(file, textOf('src', file), ts.ScriptTarget.Latest, true);
    visit(source);
    for (const node of source.statements.flatMap((each) =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : each,
    )) {
      declarations.set(nameOf(node), [...(declarations.get(nameOf(node)) ?? []), node]);
    }
  }
  const messages = new Map(
    [
      ...textOf('src', 'protocol', 'messages.ts').matchAll(/type: (?:v\.literal\()?'(\w+)'(.*)/g),
    ].map(([, type, fields]) => [type, wordsOf(fields)]),
  );
  return { declarations, words, messages };
}

/** The members of a class or an interface, or the inner functions of a function. */
function membersOf(node) {
  return (
    node.members ??
    node.type?.members ??
    node.body?.statements?.flatMap((each) => each.declarationList?.declarations ?? []) ??
    []
  );
}

const LAYOUT = /^(@|!include|skinparam |box |end\b|(de)?activate |(alt|else|opt|loop|break) |}$|$)/;
const CLASSIFIER = /^(?:class|interface) (\w+)(?: <<[\w ]+>>)?(?: {)?$/;
const MEMBER = /^[+-] (\w+)(.*)$/;
const LIFELINE = /^participant (?:"(.*)" as )?(\w+)(?: <<function>>)?$/;
const CALL = /^(\w+) (->>?) (\w+)(?: \+\+| --)? : ([\w.]+)\((.*)\)$/;
const REPLY = /^return (\w+)$/;
const RELATION = /^(\w+) \S*[-.]\S*(?: "[\d.* ]+")? (\w+)(?: : (?:<<\w+>>|(\w+)))?$/;

describe('The design report', () => {
  const diagrams = filesIn(join('docs', 'diagrams'), /\.puml$/);
  const report = textOf('docs', 'design.md');
  let code;
  before(() => (code = readCode()));

  const isDeclared = (name) => code.declarations.has(name);

  /** Whether a path of members leads from a type to one whose declaration has all of some words. */
  const hasMember = (owner, path, details = '') =>
    path
      .split('.')
      .reduce(
        (nodes, name) =>
          nodes.flatMap((node) => [...membersOf(node)].filter((member) => nameOf(member) === name)),
        code.declarations.get(owner) ?? [],
      )
      .some((member) => wordsOf(details).every((word) => wordsOf(member.getText()).includes(word)));

  const isMessage = (type, fields) =>
    code.messages.has(type) &&
    wordsOf(fields).every((field) => code.messages.get(type).includes(field));

  /** The lines that the code does not bear out. A line of an unknown form is one of them. */
  function untrueLines(diagram) {
    let owner;
    const forms = [
      [LAYOUT, () => true],
      [CLASSIFIER, (name) => isDeclared((owner = name))],
      [MEMBER, (name, details) => hasMember(owner, name, details)],
      [LIFELINE, (label, name) => [name, ...wordsOf(label?.replace('\\n', ' '))].every(isDeclared)],
      [
        CALL,
        (from, arrow, to, name, details) =>
          isDeclared(from) &&
          isDeclared(to) &&
          (arrow === '->>' ? isMessage(name, details) : hasMember(to, name, details)),
      ],
      [REPLY, (name) => code.words.has(name)],
      [
        RELATION,
        (from, to, role) => isDeclared(from) && isDeclared(to) && (!role || hasMember(from, role)),
      ],
    ];
    return diagram
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => {
        const [form, isTrue] = forms.find(([form]) => form.test(line)) ?? [];
        return !form || !isTrue(...form.exec(line).slice(1));
      });
  }

  function isInCode(name) {
    if (name.includes('/')) return existsSync(join(projectRoot, name));
    const [, owner, member] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
    return owner ? hasMember(owner, member) : wordsOf(name).every((word) => code.words.has(word));
  }

  for (const name of diagrams) {
    it(`draws only the code's names in ${name}`, () => {
      assert.deepEqual(untrueLines(textOf('docs', 'diagrams', name)), []);
    });
  }

  it('quotes only names and paths that exist', () => {
    const quoted = [...report.matchAll(/`([^`]+)`/g)].map((match) => match[1]);
    assert.ok(quoted.length > 20);
    assert.deepEqual(
      quoted.filter((name) => !isInCode(name)),
      [],
    );
  });

  it('shows every diagram, and no other', () => {
    const shown = [...report.matchAll(/\(diagrams\/(\w+)\.svg\)/g)].map(
      ([, name]) => `${name}.puml`,
    );
    assert.deepEqual(shown.sort(), diagrams.toSorted());
  });

  it('is held to the code by checks that can fail', () => {
    const untrue = [
      'class Tabel {',
      '+ move(seat, answer)',
      'participant ": Tabel" as Table',
      'Viewpoint -> Table : receive(raw)',
      'Viewpoint -> Table : move(seat, card)',
      'TriosTable ->> Viewpoint : click(card)',
      'Table --> "1" Help : help',
      'return WhistVeiw',
      'note left : anything',
    ];
    assert.deepEqual(untrueLines(untrue.join('\n')), untrue);
    assert.deepEqual(['Table.receive', 'playGames', 'src/tables'].filter(isInCode), []);
  });
});
