/** A tag such as `[Dealer "N"]`. Its name is in lower case, and its value still has its escapes. */
export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
  readonly followsBlankLine: boolean;
}

/** A tag's start, a blank line, a brace, or text in which neither a tag nor a brace counts. */
const TOKEN = /\[\s*(\w+)\s*["“”]|\n[^\S\n]*(?=\n)|\{|^%.*|;.*|"[^"[\n]*"/gm;
/** Programs often leave the quotes in a name bare, so only one before a bracket ends a value. */
const ESCAPE_OR_END = /\\.|["“”][^\S\n]*\]|$/gm;

/** The tags of a PBN text, without its comments, auctions, tables and stray words. */
export function* tagsIn(written: string): Generator<Tag> {
  const text = written.replace(/\r\n?/g, '\n');
  const lineAt = lineCounter(text);
  const lastBrace = text.lastIndexOf('}');
  let followsBlankLine = false;
  let place = 0;
  for (let token; (token = find(TOKEN, text, place));) {
    const [found, name] = token;
    place = token.index + found.length;
    if (found.startsWith('\n')) followsBlankLine = true;
    else if (found === '{' && place <= lastBrace) place = text.indexOf('}', place) + 1;
    else if (name !== undefined) {
      const end = endOfValue(text, place);
      const value = text.slice(place, end.index).trim();
      yield { name: name.toLowerCase(), value, line: lineAt(token.index), followsBlankLine };
      followsBlankLine = false;
      place = end.index + end[0].length;
    }
  }
}

function find(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** A value that is never closed ends with its line. */
function endOfValue(text: string, start: number): RegExpExecArray {
  for (let place = start; ;) {
    const found = find(ESCAPE_OR_END, text, place) as RegExpExecArray;
    if (!found[0].startsWith('\\')) return found;
    place = found.index + found[0].length;
  }
}

/** Gives the lines of places that are asked for in order. */
function lineCounter(text: string): (place: number) => number {
  let line = 1;
  let counted = 0;
  return (place) => {
    for (; counted < place; counted++) if (text[counted] === '\n') line++;
    return line;
  };
}
