package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.internal.backend.Origins;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps one tab from running a disallowed page that would come with no request for {@link Browser} to refuse. */
@SuppressWarnings("FutureReturnValueIgnored") // A command fails only if the tab has gone.
public final class ArrivalGuard {
    private final RendererChannel channel;
    private final PageWindow window;
    private final String worldName;
    private final Predicate<String> allowsUrl;
    private final Set<String> known = new LinkedHashSet<>();
    private final Map<String, String> prefetchedRedirects = new HashMap<>();
    private @Nullable CompletableFuture<JsonNode> script;
    private String lastAllowed = "";
    private boolean bypassing;

    ArrivalGuard(RendererChannel channel, PageWindow window, String worldName, Predicate<String> allowsUrl) {
        this.channel = channel;
        this.window = window;
        this.worldName = worldName;
        this.allowsUrl = allowsUrl;
    }

    void begin(String url) {
        expect(url);
        if (script == null) {
            install();
        }
        channel.tell("Page.setPrerenderingAllowed", Map.of("isAllowed", false));
        // A page in the back-forward cache wakes with no request and no new document, so only its entry can go.
        history().thenAccept(history -> {
            if (history.findValuesAsText("url").stream().anyMatch(this::isDisallowedSite)) {
                channel.tell("Page.resetNavigationHistory", Map.of());
            }
        });
    }

    /** The tab is at this address, or on its way there. If that is allowed, its origin need never be stopped. */
    public void expect(String url) {
        if (allowsUrl.test(url)) {
            lastAllowed = url;
            if (known.add(Origins.of(url).orElseThrow())) {
                install();
            }
        }
    }

    /** A pop-up would follow the redirects of a prefetch with no request. */
    void requested(JsonNode details) {
        String url = details.at("/request/url").asText();
        if (details.path("type").asText().equals("Prefetch") && details.has("redirectResponse")) {
            prefetchedRedirects.put(details.at("/redirectResponse/url").asText(), url);
        }
    }

    /** Where a link to this address leads, as far as prefetches have shown: its end, or the first disallowed hop. */
    String destinationOf(String url) {
        String hop = url;
        for (int left = prefetchedRedirects.size(); left > 0 && allowsUrl.test(hop); left--) {
            hop = prefetchedRedirects.getOrDefault(hop, hop);
        }
        return hop;
    }

    /** Each hop to the first document then makes a request. */
    void bypassWorkersOnce() {
        bypassing = true;
        channel.tell("Network.setBypassServiceWorker", Map.of("bypass", true));
    }

    void arrived(String url) {
        prefetchedRedirects.clear();
        expect(url);
        if (bypassing && Origins.of(url).isPresent()) {
            bypassing = false;
            channel.tell("Network.setBypassServiceWorker", Map.of("bypass", false));
        }
    }

    /** The new script is in place before the old one goes. */
    private void install() {
        CompletableFuture<JsonNode> old = script;
        script = channel.ask(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", PageScript.forArrivals(known), "worldName", worldName));
        if (old != null) {
            old.thenAccept(added -> channel.tell(
                    "Page.removeScriptToEvaluateOnNewDocument",
                    Map.of("identifier", added.path("identifier").asText())));
        }
    }

    /** {@code arrival.js} has stopped a document. */
    void stopped(String url) {
        if (allowsUrl.test(url)) {
            expect(url);
            channel.tell("Page.reload", Map.of());
            return;
        }
        window.blocked(url);
        if (lastAllowed.isEmpty()) {
            // A pop-up that never had a page would hide its opener.
            channel.tell("Page.close", Map.of());
        } else {
            history().thenAccept(this::goBack);
        }
    }

    private void goBack(JsonNode history) {
        List<String> urls = history.findValuesAsText("url");
        int current = history.path("currentIndex").asInt();
        IntStream.range(0, urls.size())
                .filter(index -> urls.get(index).equals(lastAllowed))
                .boxed()
                .min(Comparator.comparing(index -> Math.abs(index - current)))
                .ifPresentOrElse(
                        index -> channel.tell(
                                "Page.navigateToHistoryEntry",
                                Map.of(
                                        "entryId",
                                        history.path("entries").path(index).path("id"))),
                        () -> channel.tell("Page.navigate", Map.of("url", lastAllowed)));
    }

    private CompletableFuture<JsonNode> history() {
        return channel.ask("Page.getNavigationHistory", Map.of());
    }

    private boolean isDisallowedSite(String url) {
        return Origins.of(url).isPresent() && !allowsUrl.test(url);
    }
}
