package io.github.jevcua.runtime.internal.verify;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.internal.screen.Verdict;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Condition;
import io.github.jevcua.language.internal.criteria.CriterionCompiler;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges one subtask's criteria and checks, for every decider. They are compiled once, when the run begins. */
public final class SubtaskJudge {
    private final Subtask subtask;
    private final StepWatch watch;
    private final RunRecord run;
    private final Phrase goal;
    private final Inputs inputs;
    private @Nullable List<Condition> criteria;

    public SubtaskJudge(Subtask masked, StepWatch watch, RunRecord run) {
        this.subtask = masked;
        this.watch = watch;
        this.run = run;
        this.goal = Lexer.read(masked.goal(), masked.inputs().values());
        this.inputs = Inputs.of(masked);
    }

    /** For the run as it stands. It must be asked before the run goes on. */
    public Hearing now() {
        return new Hearing();
    }

    private List<Condition> criteria() {
        if (criteria == null) {
            CriterionCompiler compiler = new CriterionCompiler(inputs);
            criteria = subtask.verification().stream().map(compiler::compile).toList();
        }
        return criteria;
    }

    /** All that is asked about one screen. */
    public final class Hearing implements Judge {
        private @Nullable JudgedScreen screen;
        private @Nullable ConditionJudge strict;

        private JudgedScreen on() {
            if (screen == null) {
                screen = new JudgedScreen(run, goal, inputs, run.latest());
            }
            return screen;
        }

        private ConditionJudge strict() {
            if (strict == null) {
                strict = new ConditionJudge(on(), this::isAccepted);
            }
            return strict;
        }

        private boolean isAccepted(Element alert) {
            return watch.accepts(alert.text());
        }

        @Override
        public Verdict judge(Statement statement) {
            return strict().judge((Condition) statement, null);
        }

        @Override
        public List<Verdict> criteria() {
            return verdicts(index -> new Claim.Unmet(""));
        }

        @Override
        public Optional<Element> source(String name) {
            return new ReadSources(on())
                    .of(name, Objects.requireNonNull(subtask.read().get(name)), null)
                    .map(ReadSource::element);
        }

        /** The element to copy: the one that the description fits, or else the decider's, if it can be that. */
        public Optional<ReadSource> source(String name, @Nullable ElementId nominee) {
            try {
                return new ReadSources(on())
                        .of(name, Objects.requireNonNull(subtask.read().get(name)), nominee);
            } catch (Abstention lookalikes) {
                return Optional.empty();
            }
        }

        private List<Verdict> verdicts(IntFunction<Claim> nominees) {
            if (watch.judgedBySteps()) {
                return List.of(new StepJudge(on()).judge(this::isAccepted));
            }
            List<Verdict> verdicts = each(strict(), nominees);
            if (verdicts.stream().noneMatch(verdict -> verdict.answer() == Verdict.Answer.DOUBTFUL)) {
                return verdicts;
            }
            // An alert that another criterion or a check asks for is good news.
            List<Element> cited = cited(Stream.concat(verdicts.stream(), checks().stream()));
            return each(
                    new ConditionJudge(on(), alert -> isAccepted(alert) || Obstacles.isCited(alert, cited)), nominees);
        }

        private List<Verdict> each(ConditionJudge judge, IntFunction<Claim> nominees) {
            List<Condition> conditions = SubtaskJudge.this.criteria();
            return IntStream.range(0, conditions.size())
                    .mapToObj(index -> judge.judge(conditions.get(index), nominees.apply(index)))
                    .toList();
        }

        private List<Verdict> checks() {
            return subtask.checks().stream()
                    .map(check -> judge(new Condition.Matches(check)))
                    .toList();
        }

        /** With no decider's word, as for a run that was handed back. */
        public Ruling rule() {
            return rule(criteria(), List.of());
        }

        /** @param sources the elements that are to be read */
        public Ruling rule(Decision.Complete complete, Collection<Element> sources) {
            List<Claim> claims = complete.claims();
            IntFunction<Claim> claim = index ->
                    index < claims.size() ? claims.get(index) : new Claim.Unmet("the decider offered no proof");
            List<Verdict> verdicts = verdicts(claim);
            // A decider that doubts a criterion is believed.
            return rule(
                    IntStream.range(0, verdicts.size())
                            .mapToObj(index -> claim.apply(index) instanceof Claim.Unmet unmet
                                            && verdicts.get(index).answer() != Verdict.Answer.FALSE
                                    ? Verdict.doubtful(unmet.why())
                                    : verdicts.get(index))
                            .toList(),
                    sources);
        }

        private Ruling rule(List<Verdict> ofCriteria, Collection<Element> sources) {
            List<Verdict> verdicts = new ArrayList<>(withoutOldNews(ofCriteria));
            verdicts.addAll(checks());
            List<String> asked = Stream.concat(
                            subtask.verification().stream(),
                            subtask.checks().stream().map(CheckJudge::describe))
                    .toList();
            List<Evidence> evidence = new ArrayList<>();
            List<Ruling.Objection> objections = new ArrayList<>();
            for (int index = 0; index < verdicts.size(); index++) {
                Verdict verdict = verdicts.get(index);
                evidence.add(verdict.asEvidence(asked.get(index)));
                if (!verdict.isTrue()) {
                    objections.add(new Ruling.Objection(
                            ReasonCode.NOT_VERIFIED,
                            verdict.objection(watch.judgedBySteps() ? null : asked.get(index)),
                            verdict.about()));
                }
            }
            boolean isAnswered = verdicts.stream()
                    .filter(Verdict::isTrue)
                    .flatMap(verdict -> verdict.about().stream())
                    .anyMatch(this::answersLastAction);
            if (objections.isEmpty()) {
                List<Element> cited = Stream.concat(cited(verdicts.stream()).stream(), sources.stream())
                        .toList();
                Obstacles obstacles = new Obstacles(on(), cited);
                obstacles
                        .refusal(isAnswered, this::isAccepted)
                        // In a flow, the next step may be the answer.
                        .or(() -> watch.judgedBySteps() ? Optional.empty() : obstacles.question(isAnswered))
                        .or(obstacles::unsavedTitle)
                        .ifPresent(objections::add);
            } else if (!watch.judgedBySteps()) {
                new Obstacles(on(), cited(verdicts.stream()))
                        .confirmation()
                        .ifPresent(first -> objections.add(0, first));
            }
            List<Verdict> unmet =
                    verdicts.stream().filter(verdict -> !verdict.isTrue()).toList();
            String unread = unmet.stream().allMatch(verdict -> verdict.answer() == Verdict.Answer.DOUBTFUL)
                    ? unmet.stream()
                            .flatMap(verdict -> verdict.about().stream())
                            .filter(new AppMessages(on()).alerts()::contains)
                            .map(Element::text)
                            .findFirst()
                            .orElse(null)
                    : null;
            return new Ruling(
                    evidence,
                    objections,
                    isAnswered,
                    cited(verdicts.stream()).stream().anyMatch(this::isBadNews),
                    unread);
        }

        private boolean isBadNews(Element evidence) {
            Tone tone = new AppMessages(on()).tone(evidence);
            return Subjects.isMessage(evidence)
                    && (tone == Tone.BAD || (tone != Tone.GOOD && on().screen.isWithin(evidence, Role.ALERT)));
        }

        /** An old label can stand beside new evidence, or be what the subtask came to read. Alone it proves no work. */
        private List<Verdict> withoutOldNews(List<Verdict> verdicts) {
            boolean isAllOld = subtask.read().isEmpty()
                    && verdicts.stream()
                            .allMatch(verdict -> verdict.isTrue()
                                    && verdict.witnessIsShown()
                                    && !verdict.about().isEmpty()
                                    && verdict.about().stream()
                                            .allMatch(shown -> Subjects.isMessage(shown)
                                                    && !on().isNew(shown)
                                                    && on().snapshot.descendants(shown).stream()
                                                            .noneMatch(on()::isNew)));
            return isAllOld
                    ? verdicts.stream()
                            .map(old -> Verdict.doubtful(
                                    "it said the same before the run. Quote a text that the run brings up",
                                    old.about().get(0)))
                            .toList()
                    : verdicts;
        }

        /** The control that was just used shows its own state, and a dialog closes at once: neither is an answer. */
        private boolean answersLastAction(Element element) {
            Step last = run.lastAction().orElse(null);
            if (last == null
                    || element.role() == Role.DIALOG
                    || last.target()
                            .filter(target -> target.id().equals(element.id()))
                            .isPresent()) {
                return false;
            }
            Optional<Element> now = on().snapshot.find(element.id());
            Optional<Element> before = last.before().find(element.id());
            return now.isEmpty()
                    ? before.isPresent() ? !Kind.takesInput(element) : Subjects.isMessage(element)
                    : before.filter(was -> was.meansTheSameAs(now.get())).isEmpty();
        }
    }

    private static List<Element> cited(Stream<Verdict> verdicts) {
        return verdicts.filter(Verdict::isTrue)
                .flatMap(verdict -> verdict.about().stream())
                .toList();
    }
}
