import { Button } from "../ui/Button";
import { t } from "../wording";
import { openSheet } from "./Sheets";

export const BookButton = () => (
  <Button icon="book" onClick={() => openSheet("book")}>
    {t("menu.book")}
  </Button>
);
