interface Props {
  value: string;
  players: number;
  onPick(deck: string): void;
}

export default function DeckPicker(_: Props) {
  return null;
}
