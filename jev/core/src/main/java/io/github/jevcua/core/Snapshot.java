package io.github.jevcua.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A window with the dialogs, menus and pop-ups that it owns, at one moment.
 *
 * <p>Elements come in tree order, parents first. The roots are the window, then its dialogs and pop-ups from back to
 * front; a root's name is its title. Unnamed layout containers are left out. A snapshot with no elements means that the
 * window has closed.
 */
public final class Snapshot {
    private final String application;
    private final long revision;
    private final List<Element> elements;
    private final boolean truncated;
    private final String language;
    private final Reply reply;
    private final Map<ElementId, Element> byId;
    private final Map<ElementId, List<Element>> childrenById;

    private Snapshot(
            String application,
            long revision,
            List<Element> elements,
            boolean truncated,
            String language,
            Reply reply) {
        this.application = application;
        this.revision = revision;
        this.elements = List.copyOf(elements);
        this.truncated = truncated;
        this.language = language;
        this.reply = reply;
        byId = new HashMap<>(2 * elements.size());
        childrenById = new HashMap<>();
        for (Element element : this.elements) {
            ElementId parent = element.parent();
            // Parents first also rules out a cycle, which would hang every walk to the root.
            if (parent != null && !byId.containsKey(parent)) {
                throw new IllegalArgumentException("Element " + element.id() + " must follow its parent " + parent);
            }
            if (byId.put(element.id(), element) != null) {
                throw new IllegalArgumentException("Two elements have the id " + element.id());
            }
            if (parent != null) {
                childrenById.computeIfAbsent(parent, id -> new ArrayList<>()).add(element);
            }
        }
    }

    /** The same elements, which need no second index. */
    private Snapshot(Snapshot same, long revision, boolean truncated, String language, Reply reply) {
        this.application = same.application;
        this.revision = revision;
        this.elements = same.elements;
        this.truncated = truncated;
        this.language = language;
        this.reply = reply;
        byId = same.byId;
        childrenById = same.childrenById;
    }

    /** @param revision the back end's count of changes when the read began */
    public static Snapshot of(String application, long revision, List<Element> elements) {
        return new Snapshot(application, revision, elements, false, "", Reply.NONE);
    }

    public static Snapshot ofClosedWindow(String application, long revision) {
        return of(application, revision, List.of());
    }

    /** This snapshot, marked as cut at the back end's limit on elements or depth. */
    public Snapshot asTruncated() {
        return new Snapshot(this, revision, true, language, reply);
    }

    /** This snapshot, for a window that is still the same at another revision. */
    public Snapshot atRevision(long other) {
        return other == revision ? this : new Snapshot(this, other, truncated, language, reply);
    }

    public Snapshot withElements(List<Element> replacement) {
        return replacement.equals(elements)
                ? this
                : new Snapshot(application, revision, replacement, truncated, language, reply);
    }

    public Snapshot withLanguage(String tag) {
        return tag.equals(language) ? this : new Snapshot(this, revision, truncated, tag, reply);
    }

    public Snapshot withReply(Reply other) {
        return other.equals(reply) ? this : new Snapshot(this, revision, truncated, language, other);
    }

    /** The language that the window declares, such as {@code de} or {@code en-GB}; empty if it declares none. */
    public String language() {
        return language;
    }

    /** What the back end knows of the app's answer to the last action, beyond what the elements show. */
    public Reply reply() {
        return reply;
    }

    public String application() {
        return application;
    }

    /** The window's title; empty once it has closed. */
    public String window() {
        return closed() ? "" : elements.get(0).name();
    }

    public long revision() {
        return revision;
    }

    public List<Element> elements() {
        return elements;
    }

    public boolean truncated() {
        return truncated;
    }

    /** Whether the window may show more than this holds: it was cut, or was read from pixels, or shows no tree. */
    public boolean mayBeIncomplete() {
        return truncated
                || elements.size() == 1
                || elements.stream().anyMatch(element -> element.source() == Element.Source.OCR);
    }

    public boolean closed() {
        return elements.isEmpty();
    }

    public Optional<Element> find(ElementId id) {
        return Optional.ofNullable(byId.get(id));
    }

    public List<Element> children(Element element) {
        return Collections.unmodifiableList(childrenById.getOrDefault(element.id(), List.of()));
    }

    /** In tree order. */
    public List<Element> descendants(Element element) {
        List<Element> found = new ArrayList<>();
        collectDescendants(element, found);
        return found;
    }

    private void collectDescendants(Element element, List<Element> found) {
        for (Element child : children(element)) {
            found.add(child);
            collectDescendants(child, found);
        }
    }

    /** Nearest first. */
    public List<Element> ancestors(Element element) {
        List<Element> found = new ArrayList<>();
        for (Element up = byId.get(element.parent()); up != null; up = byId.get(up.parent())) {
            found.add(up);
        }
        return found;
    }

    /** The front modal dialog or open pop-up menu, which alone takes input while it is up. */
    public Optional<Element> modal() {
        return last(element -> element.is(State.MODAL) && !element.is(State.OFFSCREEN));
    }

    /** The control that keys would reach: the front one, as each window remembers a focus of its own. */
    public Optional<Element> focused() {
        Element modal = modal().orElse(null);
        return last(element -> element.is(State.FOCUSED)
                && (modal == null || element.equals(modal) || ancestors(element).contains(modal)));
    }

    private Optional<Element> last(Predicate<Element> wanted) {
        for (int i = elements.size() - 1; i >= 0; i--) {
            if (wanted.test(elements.get(i))) {
                return Optional.of(elements.get(i));
            }
        }
        return Optional.empty();
    }
}
