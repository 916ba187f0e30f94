import { BakuFace } from "../../../art/Baku";
import { Picture } from "../cards/Picture";
import { t } from "../wording";
import { TWISTS, type TwistId } from "./twists";
import "./TwistCard.css";

export function TwistCard({ twist }: { twist: TwistId }) {
  return (
    <div class="card twist-card" data-twist={twist} title={t(`twist.${twist}.rule`)}>
      <div class="twist-moon">
        <Picture name={TWISTS[twist].picture} />
      </div>
      <BakuFace />
      <span>{t(`twist.${twist}`)}</span>
    </div>
  );
}
