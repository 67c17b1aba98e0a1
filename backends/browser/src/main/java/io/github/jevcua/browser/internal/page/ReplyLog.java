package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a window's documents have reported since the last action. It outlives them, as an answer often leaves the page. */
public final class ReplyLog {
    private static final int MOST_MESSAGES = 30;

    private record Message(Element element, IsolatedWorld source, boolean gone) {}

    private final PageWindow window;
    private final Set<IsolatedWorld> busy = new HashSet<>();
    /** By request, so that one which is tried again and succeeds is no longer refused. */
    private final Map<String, String> refusals = new LinkedHashMap<>();

    private final List<Message> messages = new ArrayList<>();
    private boolean hasWritten;
    private int action;
    private boolean followsDocuments;

    ReplyLog(PageWindow window) {
        this.window = window;
    }

    /** @param watched the documents that the action can reach; none if it opens an address */
    public void actionBegins(Collection<IsolatedWorld> watched) {
        if (!busy.isEmpty() || !refusals.isEmpty() || !passed().isEmpty()) {
            window.changed();
        }
        action++;
        busy.clear();
        refusals.clear();
        hasWritten = false;
        messages.clear();
        followsDocuments = !watched.isEmpty();
        watched.forEach(world -> world.tell("actionBegins", action, false));
    }

    void arrived(IsolatedWorld page) {
        if (followsDocuments) {
            page.tell("actionBegins", action, true);
        }
    }

    /** Takes what {@code reply.js} has sent. */
    void on(JsonNode news, IsolatedWorld source) {
        if (news.path("action").asInt() != action) {
            return;
        }
        if (news.has("state")) {
            boolean idle = news.path("state").asText().equals("idle");
            if (idle ? busy.remove(source) : busy.add(source)) {
                window.changed();
            }
        } else if (news.has("refusal")) {
            answered(news.path("request").asText(), news.path("refusal").asText());
        } else if (news.has("message")) {
            note(news.path("message"), source, news.path("gone").asBoolean());
        }
    }

    /** @param refusal empty if the request succeeded */
    void answered(String request, String refusal) {
        String before = refusal.isEmpty() ? refusals.remove(request) : refusals.put(request, refusal);
        boolean isFirstWrite = refusal.isEmpty() && isWrite(request) && !hasWritten;
        hasWritten |= isFirstWrite;
        if (!refusal.equals(before == null ? "" : before) || (isFirstWrite && !refusals.isEmpty())) {
            window.changed();
        }
    }

    private void note(JsonNode sent, IsolatedWorld source, boolean gone) {
        Role role = Role.valueOf(sent.path("role").asText());
        String text = sent.path("text").asText();
        boolean wasKnown = messages.removeIf(
                known -> known.element.role() == role && known.element.name().equals(text));
        String origin = source.origin().equals(window.origin()) || source.isPage() ? "" : source.origin();
        Element element = Element.builder(window.newId(), role)
                .name(text)
                .hints(Hints.NONE.withStyle(sent.path("style").asText()).withOrigin(origin))
                .build();
        messages.add(new Message(element, source, gone));
        if (messages.size() > MOST_MESSAGES) {
            // A chatty page must not push an alert out.
            messages.remove(messages.stream()
                    .filter(known -> known.element.role() != Role.ALERT)
                    .findFirst()
                    .orElse(messages.get(0)));
        }
        if (gone || wasKnown) {
            window.changed();
        }
    }

    private List<Element> passed() {
        return messages.stream()
                .filter(message -> message.gone || !isAlive(message.source))
                .map(Message::element)
                .toList();
    }

    private boolean isAlive(IsolatedWorld world) {
        return window.tabs().contains(world.tab) && world.tab.worlds().contains(world);
    }

    private static boolean isWrite(String request) {
        return request.matches("(?s)(?:POST|PUT|PATCH|DELETE) .*");
    }

    /** Once the server has accepted a write, a failed look-up or tracker does not count as refusing the action. */
    Reply reply() {
        Optional<String> ofAChange = refusals.entrySet().stream()
                .filter(refused ->
                        isWrite(refused.getKey()) && refused.getValue().startsWith("status"))
                .map(Map.Entry::getValue)
                .findFirst();
        return new Reply(
                window.top().loading.awaitsAnswer() || busy.stream().anyMatch(this::isAlive),
                ofAChange
                        .or(() -> refusals.values().stream()
                                .filter(any -> !hasWritten)
                                .findFirst())
                        .orElse(""),
                ofAChange.isPresent(),
                passed());
    }

    boolean isAtWork(IsolatedWorld world) {
        return busy.contains(world);
    }
}
