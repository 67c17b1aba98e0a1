package io.github.jevcua.conformance;

import io.github.jevcua.core.backend.DesktopBackend;
import java.util.ArrayList;
import java.util.List;

/** Runs the checks that every back end passes. Each is judged by the app's own state, not by what the back end says. */
public final class Conformance {
    private Conformance() {}

    /** Launches the fixture, works through its form, and leaves it open. A failure is reported, not thrown. */
    public static Report run(DesktopBackend backend, Fixture fixture) {
        FormDriver form = new FormDriver(backend, fixture);
        List<Report.Result> results = new ArrayList<>();
        results.add(run("launches the app and returns its window", form::launch));
        if (results.get(0).verdict() == Report.Verdict.PASSED) {
            List<Check> checks = new ArrayList<>(ControlChecks.on(form));
            checks.addAll(PointerChecks.on(form));
            checks.addAll(CaretChecks.on(form));
            if (fixture.windowOperations()) {
                checks.addAll(WindowChecks.on(form));
            }
            for (Check check : checks) {
                List<Capability> lacking = fixture.lacking().stream()
                        .filter(check.needs()::contains)
                        .toList();
                results.add(
                        lacking.isEmpty()
                                ? run(check.name(), check.steps())
                                : new Report.Result(
                                        check.name(), Report.Verdict.SKIPPED, "The back end lacks " + lacking));
            }
        }
        return new Report(results);
    }

    private static Report.Result run(String name, Runnable check) {
        try {
            check.run();
            return new Report.Result(name, Report.Verdict.PASSED, "");
        } catch (FormDriver.Ended e) {
            return new Report.Result(name, e.verdict(), String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            return new Report.Result(name, Report.Verdict.FAILED, e.toString());
        }
    }
}
