package io.github.jevcua.planner;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.drafting.Draft;
import io.github.jevcua.planner.internal.drafting.DraftException;
import io.github.jevcua.planner.internal.drafting.OpenWindows;
import io.github.jevcua.planner.internal.drafting.PlannerPrompt;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.SessionOptions;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks a chat model for a plan. The model is told the date and the apps that it may use, and is shown outlines
 * of the open windows that the request may be about.
 *
 * <pre>{@code
 * Plan plan = Planner.builder().chatModel(model).runtime(jev).build().plan("Add 6 and 7, and note the sum").plan();
 * PlanResult result = PlanRunner.builder().runtime(jev).build().run(plan);
 * }</pre>
 */
public final class Planner {
    private static final int MAX_REQUEST = 10_000;

    /** A subtask in the list has steps of its own, and an input or a value to read may be called "version" or "steps" too. */
    private static final Pattern PLAN_START = Pattern.compile(
            "(?<!\"(?:inputs|read|metadata)\"\\s{0,9}:\\s{0,40})(?<!(?:\\[|}\\s{0,9},)\\s{0,40})\\{\\s*\"(?:version|steps|refusal)\"",
            Pattern.CASE_INSENSITIVE);

    private final ChatModel model;
    private final JevRuntime runtime;
    private final Clock clock;

    private Planner(ChatModel model, JevRuntime runtime, Clock clock) {
        this.model = model;
        this.runtime = runtime;
        this.clock = clock;
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * An invalid plan gets one repair attempt. Retries after a passing fault are the chat model's own.
     *
     * @throws PlannerException if the provider fails, or the repaired plan is invalid too
     * @throws DesktopException if the desktop's apps cannot be listed
     */
    public Planning plan(String request) {
        Require.atMost(Require.text(request, "The request"), MAX_REQUEST, "The request");
        List<AvailableApp> apps = runtime.apps();
        if (apps.isEmpty()) {
            throw new PlannerException(
                    "No app is allowed, so there is nothing to plan with. Allow the apps that the request needs.");
        }
        String instructions =
                PlannerPrompt.of(Plan.MAX_STEPS, LocalDate.now(clock), apps, runtime.secretNames(), runtime.guidance());
        try {
            Draft<Plan> draft = Draft.write(
                    model,
                    instructions,
                    runtime.mask(request)
                            + OpenWindows.outlines(request, apps, runtime.open(SessionOptions.defaults())),
                    "plan",
                    reply -> within(apps, Plan.fromJson(jsonIn(reply))));
            return new Planning(draft.value(), draft.calls(), draft.tokens());
        } catch (DraftException e) {
            throw new PlannerException(String.valueOf(e.getMessage()));
        }
    }

    /** The last plan in the reply, as reasoning and drafts come first; a code fence and prose around it are passed over. */
    private static String jsonIn(String reply) {
        int start = PLAN_START
                .matcher(reply)
                .results()
                .mapToInt(MatchResult::start)
                .max()
                .orElse(0);
        int end = reply.lastIndexOf('}') + 1;
        return end > start ? reply.substring(start, end) : reply;
    }

    /** The gate would refuse another app anyway, but only after the earlier steps had run. */
    private static Plan within(List<AvailableApp> apps, Plan plan) {
        List<String> names = apps.stream().map(AvailableApp::name).toList();
        for (int i = 0; i < plan.steps().size(); i++) {
            AppSpec app = plan.steps().get(i).app();
            Optional<String> unknown = app == null
                    ? Optional.empty()
                    : Stream.of(app.name(), app.launch(), app.process())
                            .filter(Objects::nonNull)
                            .filter(named -> names.stream()
                                    .noneMatch(name -> (Text.fold(named) + " ").startsWith(Text.fold(name) + " ")))
                            .findFirst();
            if (unknown.isPresent()) {
                throw new IllegalArgumentException("Step " + (i + 1) + ": " + Text.quote(unknown.get())
                        + " is not among the apps that may be used. Name one from the list, or refuse.");
            }
        }
        return plan;
    }

    public static final class Builder {
        private @Nullable ChatModel model;
        private @Nullable JevRuntime runtime;
        private Clock clock = Clock.system(ZoneId.systemDefault());

        private Builder() {}

        /** Required. */
        public Builder chatModel(ChatModel model) {
            this.model = model;
            return this;
        }

        /** Required: it says which apps may be used, and how explicit a goal its decider needs. */
        public Builder runtime(JevRuntime runtime) {
            this.runtime = runtime;
            return this;
        }

        /** Gives today's date. */
        Builder clock(Clock clock) {
            this.clock = clock;
            return this;
        }

        public Planner build() {
            if (model == null || runtime == null) {
                throw new IllegalStateException("A planner needs a chat model and a runtime. Give it both.");
            }
            return new Planner(model, runtime, clock);
        }
    }
}
