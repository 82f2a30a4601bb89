import { Page } from "../ui/Page";

export default function HomePage() {
  return (
    <Page title="Hand and Foot">
      <a href="/pad">Score pad</a>
    </Page>
  );
}
