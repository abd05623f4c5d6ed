import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXPORT_FORMATS, type ExportFormatId } from '../../formats/export/exportMap.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { Icon } from '../icon.tsx';
import { Dialog } from '../menu/dialog.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';
import { JobProgress, useJob, type Watch } from './job.tsx';

/** A map in hand, or one in the library. */
type Exported = BattleMap | { readonly id: string; readonly name: string };

/** Resolves with the file's name once the browser has it. */
export type Exporter = (map: Exported, format: ExportFormatId, watch: Watch) => Promise<string>;

interface Props {
  readonly desk: { readonly exportAs: Exporter };
  readonly map: () => Exported;
  readonly onClose: () => void;
}

export function ExportDialog({ desk, map, onClose }: Props): JSX.Element {
  const job = useJob();
  const [written, setWritten] = useState<string | null>(null);
  const start = (format: ExportFormatId): void => {
    setWritten(null);
    job.start('Writing the file', (watch) => desk.exportAs(map(), format, watch), setWritten);
  };
  return (
    <Dialog title="Export" kind="export" onClose={onClose}>
      <div class="choices">
        {(Object.keys(EXPORT_FORMATS) as ExportFormatId[]).map((format) => {
          const { name, extension, description } = EXPORT_FORMATS[format];
          return (
            <MenuButton key={format} icon="download" note={description} onPress={() => start(format)}>
              {name} <code>{extension}</code>
            </MenuButton>
          );
        })}
      </div>
      <JobProgress job={job} />
      <Notice text={job.fault} />
      {written && (
        <p class="done" role="status">
          <Icon name="check" /> Exported as {written}
        </p>
      )}
    </Dialog>
  );
}
