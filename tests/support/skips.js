// A reporter that ends a run by naming each skipped test and its cause. In CI a skip is a failure.

export default class Skips {
  skipped = [];

  onTestEnd(test) {
    if (test.expectedStatus !== "skipped") return;
    const causes = test.annotations.map(({ description }) => description);
    this.skipped.push(`NOT TESTED: ${test.title}. ${causes.join(" ")}`);
  }

  onEnd() {
    for (const line of this.skipped) console.log(line);
    if (this.skipped.length > 0 && process.env.CI) return { status: "failed" };
  }
}
