package io.github.jevcua.browser.internal;

import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.backend.BrowserProvider;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Offers the installed Chrome, Chromium or Edge as a back end. */
public final class ChromeProvider implements BrowserProvider {
    @Override
    public List<Diagnosis> diagnose(BrowserOptions options, Map<String, String> environment) {
        if (options.endpoint().isPresent()) {
            return List.of(Diagnosis.fine("browser", "attaches to a running one when it is first needed"));
        }
        ChromeInstallation installation = new ChromeInstallation(options, environment);
        return List.of(installation
                .executable()
                .map(path -> Diagnosis.fine("browser", path + (installation.isHeadless() ? ", headless" : "")))
                .orElseGet(() -> Diagnosis.missing("browser", installation.absence(), ChromeInstallation.REMEDY)));
    }

    @Override
    public PageBackend open(
            BrowserOptions options, Predicate<String> allowed, SignIns signIns, Map<String, String> environment) {
        return new BrowserBackend(options, allowed, signIns, new ChromeInstallation(options, environment));
    }
}
