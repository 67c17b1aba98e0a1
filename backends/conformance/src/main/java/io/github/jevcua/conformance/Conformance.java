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
            ControlChecks.on(form).forEach((name, check) -> results.add(run(name, check)));
            if (fixture.windowOperations()) {
                WindowChecks.on(form).forEach((name, check) -> results.add(run(name, check)));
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
