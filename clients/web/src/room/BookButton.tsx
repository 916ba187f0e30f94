import { Button, type ButtonProps } from "../ui/Button";
import { t } from "../wording";
import { openSheet } from "./Sheets";

export const BookButton = ({ tone }: Pick<ButtonProps, "tone">) => (
  <Button tone={tone} icon="book" onClick={() => openSheet("book")}>
    {t("menu.book")}
  </Button>
);
