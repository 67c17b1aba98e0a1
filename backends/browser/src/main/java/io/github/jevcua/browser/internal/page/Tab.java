package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.DesktopException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One tab: its frames' documents, what it is loading, and any prompt that it shows. */
public final class Tab {
    static final String BLANK = "about:blank";
    public static final String NO_ANSWER = "The server did not answer in time, so the browser stopped loading.";
    /** A page can send the tab straight on, so the latest alone would not do. */
    private static final int LOADERS_KEPT = 16;

    /** A prompt has opened, and the page answers nothing until it closes. */
    public static final class Suspended extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    public final String id;
    final PageWindow window;
    public final RendererChannel channel;
    public final PendingLoads loading;
    public final ArrivalGuard arrivals;
    private final DevTools devTools;
    private final String worldName = "jev-" + UUID.randomUUID();
    private final Map<String, RendererChannel> apart = new HashMap<>();
    private final Map<String, IsolatedWorld> worlds = new HashMap<>();
    private final Deque<String> loaders = new ArrayDeque<>();
    /** For a pop-up, the address that its opener asked for; empty if that is not known. */
    String openedFor = "";

    /** What the page has begun to drag, while drags are intercepted. */
    public @Nullable JsonNode draggedData;

    private String url;
    private String askedInNewTab = "";
    private @Nullable BrowserPrompt prompt;

    /** @param session one that the browser has opened on it already */
    Tab(
            String id,
            @Nullable String session,
            PageWindow window,
            DevTools devTools,
            String url,
            Predicate<String> allowsUrl) {
        this.id = id;
        this.window = window;
        this.devTools = devTools;
        this.url = url.isEmpty() ? BLANK : url;
        loading = new PendingLoads(id, window::changed, window.replies::answered);
        channel = connect(id, session);
        arrivals = new ArrivalGuard(channel, window, worldName, allowsUrl);
        arrivals.begin(url);
        // A tab behind the user's own must still draw, and take keys.
        channel.tell("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    private RendererChannel connect(String targetId, @Nullable String session) {
        BiConsumer<String, JsonNode> listener = (event, details) -> on(targetId, event, details);
        RendererChannel opened =
                session == null ? devTools.attach(targetId, listener) : devTools.channel(session, listener);
        opened.tell("Page.enable", Map.of());
        opened.tell(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                        "source",
                        PageScript.forIsolatedWorld(worldName),
                        "worldName",
                        worldName,
                        "runImmediately",
                        true));
        opened.tell(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", PageScript.forPagesWorld(worldName), "runImmediately", true));
        opened.tell("Runtime.enable", Map.of());
        // Any earlier, it would miss the document that is already there.
        opened.tell("Runtime.addBinding", Map.of("name", "jevChanged", "executionContextName", worldName));
        opened.tell(
                "Network.enable", Map.of("maxTotalBufferSize", 0, "maxResourceBufferSize", 0, "maxPostDataSize", 1));
        opened.tell("Page.setInterceptFileChooserDialog", Map.of("enabled", true));
        return opened;
    }

    private void on(String targetId, String event, JsonNode details) {
        RendererChannel from = apart.getOrDefault(targetId, channel);
        switch (event) {
            case "Runtime.bindingCalled" -> heard(from, details);
            case "Runtime.executionContextCreated" -> created(from, details.path("context"));
            case "Runtime.executionContextDestroyed" ->
                forget(world -> world.context.equals(
                        details.path("executionContextUniqueId").asText()));
            case "Runtime.executionContextsCleared" -> forget(world -> world.channel == from);
            case "Page.frameNavigated" -> navigated(details.path("frame"));
            case "Page.navigatedWithinDocument" -> {
                url = details.path("frameId").asText().equals(id)
                        ? details.path("url").asText()
                        : url;
                arrivals.expect(url);
                window.changed();
            }
            case "Page.javascriptDialogOpening" -> show(BrowserPrompt.ofScript(details, from, window));
            case "Page.javascriptDialogClosed" -> show(null);
            case "Page.fileChooserOpened" -> {
                if (details.has("backendNodeId")) {
                    show(BrowserPrompt.ofFileChooser(details, from, window));
                } else {
                    window.notice(
                            Role.ALERT,
                            "This file picker cannot be given a file. Use a file field, if the page has one.");
                }
            }
            case "Input.dragIntercepted" -> draggedData = details.path("data");
            case "Network.requestWillBeSent" -> arrivals.requested(details);
            case "Page.windowOpen" ->
                askedInNewTab = details.path("url").asText().replaceFirst("#.*", "");
            case "Page.frameRequestedNavigation" -> {
                if (!details.path("disposition").asText().equals("currentTab")) {
                    askedInNewTab = details.path("url").asText().replaceFirst("#.*", "");
                    loading.expectNavigation();
                }
            }
            default -> {}
        }
        loading.on(event, details);
    }

    private void heard(RendererChannel from, JsonNode call) {
        String payload = call.path("payload").asText();
        if (payload.isEmpty()) {
            window.changed();
            return;
        }
        JsonNode news = DevTools.parse(payload);
        if (news.has("stopped")) {
            loading.expectAnotherDocument();
            arrivals.stopped(news.path("stopped").asText());
            return;
        }
        if (news.has("url")) {
            loading.announced(news.path("url").asText(), news.path("counts").asBoolean());
            return;
        }
        worlds.values().stream()
                .filter(world -> world.channel == from
                        && world.contextNumber
                                == call.path("executionContextId").asInt())
                .findFirst()
                .ifPresent(source -> window.replies.on(news, source));
    }

    private void created(RendererChannel from, JsonNode context) {
        if (context.path("name").asText().equals(worldName)) {
            String frame = context.at("/auxData/frameId").asText();
            IsolatedWorld world = new IsolatedWorld(
                    this,
                    from,
                    context.path("uniqueId").asText(),
                    context.path("id").asInt());
            worlds.put(frame, world);
            window.changed();
            if (frame.equals(id)) {
                window.replies.arrived(world);
                world.prepare();
            }
        }
    }

    private void forget(Predicate<IsolatedWorld> gone) {
        if (worlds.values().removeIf(gone)) {
            window.changed();
        }
    }

    private void navigated(JsonNode frame) {
        if (frame.path("id").asText().equals(id)) {
            url = frame.path("unreachableUrl")
                    .asText(frame.path("url").asText()
                            + frame.path("urlFragment").asText());
            arrivals.arrived(url);
            loaders.addFirst(frame.path("loaderId").asText());
            if (loaders.size() > LOADERS_KEPT) {
                loaders.removeLast();
            }
            show(null);
        }
    }

    /** What loaded its document. It is empty for one that was there before us. */
    public String loader() {
        return Objects.requireNonNullElse(loaders.peekFirst(), "");
    }

    /** Whether the document of a recent navigation has arrived. */
    public boolean hasShown(String loaderId) {
        return loaders.contains(loaderId);
    }

    /** The address that the document reports, which holds even if its navigation event was missed. An error page has no address. */
    void isAt(String address) {
        url = address.startsWith("chrome-error:") ? url : address;
    }

    /** A link that is followed with Ctrl or Shift opens a tab that names no opener. */
    boolean hasAskedFor(Predicate<String> address) {
        return !askedInNewTab.isEmpty() && address.test(askedInNewTab);
    }

    /** The address that it last wanted a new tab for, once. */
    String takeAsked() {
        String asked = arrivals.destinationOf(askedInNewTab);
        askedInNewTab = "";
        return asked;
    }

    public void stopLoading() {
        channel.tell("Page.stopLoading", Map.of());
    }

    public boolean hasFrames() {
        return worlds.size() > 1;
    }

    public String url() {
        return url;
    }

    public Optional<BrowserPrompt> prompt() {
        return Optional.ofNullable(prompt);
    }

    void show(@Nullable BrowserPrompt next) {
        prompt = next;
        window.changed();
    }

    public boolean isSuspended() {
        return prompt != null && prompt.suspendsPage();
    }

    public Optional<IsolatedWorld> world(String frameId) {
        return Optional.ofNullable(worlds.get(frameId));
    }

    public List<IsolatedWorld> worlds() {
        return List.copyOf(worlds.values());
    }

    boolean hasFrame(String frameId) {
        return id.equals(frameId) || worlds.containsKey(frameId);
    }

    /** Says whether this is the first time. */
    boolean connectFrame(String frameId) {
        if (apart.containsKey(frameId)) {
            return false;
        }
        worlds.remove(frameId);
        apart.put(frameId, connect(frameId, null));
        return true;
    }

    void forgetFrame(String frameId) {
        RendererChannel gone = apart.remove(frameId);
        forget(world -> world.channel == gone);
    }

    /**
     * @throws Suspended if a prompt holds the page
     * @throws DevTools.Rejected if the document has gone
     */
    public JsonNode await(CompletableFuture<JsonNode> reply, Deadline deadline) {
        if (!devTools.await(() -> reply.isDone() || window.isSuspended(), deadline)) {
            if (loading.hasStalled()) {
                stopLoading();
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR, NO_ANSWER + " What was sent may have arrived. Observe again.");
            }
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "The page does not answer. Wait for it, or open it again.");
        }
        if (!reply.isDone()) {
            throw new Suspended();
        }
        try {
            return reply.join();
        } catch (CompletionException e) {
            throw new DevTools.Rejected(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }

    void close() {
        channel.detached();
        apart.values().forEach(RendererChannel::detached);
    }
}
