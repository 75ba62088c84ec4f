import { encodePicture, type Picture, type Source } from './encode-picture';

export interface EncoderTask {
  id: number;
  source: Source;
  type: string;
  /** Makes it a JPEG with this watermark. */
  logo?: Buffer;
}

export type EncoderAnswer = { id: number } & ({ picture: Picture } | { fault: string });

const answer = (message: EncoderAnswer): unknown => process.send?.(message);

process.on('message', ({ id, source, type, logo }: EncoderTask) => {
  encodePicture(source, type, logo).then(
    (picture) => answer({ id, picture }),
    ({ message }: Error) => answer({ id, fault: message }),
  );
});

// It ends with the server. A signal to both must leave it to finish the uploads in hand.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
