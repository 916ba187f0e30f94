import { Button } from "../ui/Button";
import { t } from "../wording";
import { openSheet } from "./Sheets";

export const BookButton = () => <Button icon="book" label={t("menu.book")} onClick={() => openSheet("book")} />;
