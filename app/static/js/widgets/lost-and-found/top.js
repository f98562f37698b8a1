// Brings the top of the page into view when it is this player's move, however far down the log they had read.
export default function top() {
  scrollTo(0, 0);
}
