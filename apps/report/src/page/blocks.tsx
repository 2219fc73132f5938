import type { ComponentChildren, JSX } from 'preact';
import type { Block, Chart, Gallery, Picker, Table } from '../blocks.ts';
import { csvOf } from '../exports.ts';
import { latexOf } from '../latex.ts';

/** `value` as JSON for the page's script. Numbers keep six digits unless `exact`. No text in it can close the element. */
function Data({ value, exact }: { value: unknown; exact?: boolean }): JSX.Element {
  const json = JSON.stringify(value, (_, item) =>
    typeof item === 'number' && !exact ? Number(item.toPrecision(6)) : item,
  ).replaceAll('<', '\\u003c');
  return <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />;
}

/** A button that saves `content` as the file `name`. */
export function Download({
  label,
  name,
  content,
}: {
  label: string;
  name: string;
  content: string;
}): JSX.Element {
  return (
    <button type="button" data-download={name}>
      {label}
      <Data value={content} />
    </button>
  );
}

function fileName(title: string, extension: string): string {
  return `${title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 80)}.${extension}`;
}

function Frame({
  block,
  tools,
  children,
}: {
  block: Block;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class={block.type}>
      <figcaption>
        <h3>{block.title}</h3>
        <span class="tools">{tools}</span>
      </figcaption>
      {children}
      {block.note && <p class="note">{block.note}</p>}
    </figure>
  );
}

function TableView({ block }: { block: Table }): JSX.Element {
  const kind = (column: number): string | undefined => (column < block.keys ? undefined : 'figure');
  const tools = [
    <Download label="CSV" name={fileName(block.title, 'csv')} content={csvOf(block)} />,
    <Download label="LaTeX" name={fileName(block.title, 'tex')} content={latexOf(block)} />,
  ];
  return (
    <Frame block={block} tools={tools}>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              {block.head.map((cell, column) => (
                <th class={kind(column)}>{cell}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.rows.map((row) => (
              <tr>
                {row.map((cell, column) => (
                  <td class={kind(column)}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Frame>
  );
}

function ChartView({ block }: { block: Chart }): JSX.Element {
  const tools = [
    <Download label="CSV" name={fileName(block.title, 'csv')} content={csvOf(block)} />,
    <button type="button" data-svg={fileName(block.title, 'svg')}>
      SVG
    </button>,
  ];
  return (
    <Frame block={block} tools={tools}>
      <Data value={block} exact={block.type === 'scatter'} />
      <div class="chart" role="img" aria-label={block.title} />
    </Frame>
  );
}

function GalleryView({ block }: { block: Gallery }): JSX.Element {
  const cell = ({ image, caption, wrong }: Gallery['rows'][number]['items'][number]): JSX.Element => (
    <td class={wrong ? 'wrong' : undefined}>
      <canvas
        width={image.shape[1]}
        height={image.shape[0]}
        data-pixels={image.bytes}
        role="img"
        aria-label={caption}
      />
      {wrong ? `✗ ${caption}` : caption}
    </td>
  );
  return (
    <Frame block={block}>
      <table>
        <tbody>
          {block.rows.map(({ label, items }) => (
            <tr>
              {label && <th>{label}</th>}
              {items.map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

function PickerView({ block }: { block: Picker }): JSX.Element {
  const options = block.options.filter(({ blocks }) => blocks.length > 0);
  return (
    <Frame
      block={block}
      tools={
        <select aria-label={block.title}>
          {options.map(({ label }) => (
            <option>{label}</option>
          ))}
        </select>
      }
    >
      {options.map(({ blocks }, i) => (
        <Blocks blocks={blocks} hidden={i > 0} />
      ))}
    </Frame>
  );
}

function BlockView({ block }: { block: Block }): JSX.Element {
  if (block.type === 'table') return <TableView block={block} />;
  if (block.type === 'gallery') return <GalleryView block={block} />;
  return block.type === 'picker' ? <PickerView block={block} /> : <ChartView block={block} />;
}

/** Blocks in a grid. */
export function Blocks({ blocks, hidden }: { blocks: readonly Block[]; hidden?: boolean }): JSX.Element {
  return (
    <div class="blocks" hidden={hidden}>
      {blocks.map((block) => (
        <BlockView block={block} />
      ))}
    </div>
  );
}
