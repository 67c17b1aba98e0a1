package io.github.jevcua.helper.internal;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Snapshot;
import java.util.ArrayList;
import java.util.List;

/** A snapshot as its difference from the last one: the first {@code head} and last {@code tail} elements stay. */
record SnapshotPatch(
        String application,
        long revision,
        boolean truncated,
        String language,
        Reply reply,
        int head,
        List<Element> middle,
        int tail) {
    static SnapshotPatch between(List<Element> before, Snapshot snapshot) {
        List<Element> after = snapshot.elements();
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        List<Element> middle = after.subList(head, after.size() - tail);
        return new SnapshotPatch(
                snapshot.application(),
                snapshot.revision(),
                snapshot.truncated(),
                snapshot.language(),
                snapshot.reply(),
                head,
                middle,
                tail);
    }

    Snapshot applyTo(List<Element> before) {
        List<Element> elements = new ArrayList<>(before.subList(0, head));
        elements.addAll(middle);
        elements.addAll(before.subList(before.size() - tail, before.size()));
        Snapshot snapshot = Snapshot.of(application, revision, elements)
                .withLanguage(language)
                .withReply(reply);
        return truncated ? snapshot.asTruncated() : snapshot;
    }
}
