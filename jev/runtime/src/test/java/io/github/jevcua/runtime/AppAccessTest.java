package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.apps.AppRules;
import io.github.jevcua.runtime.internal.desktop.AllowedApps;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AppAccessTest extends OnAFakeDesktop {
    @BeforeEach
    void fillWindow() {
        window.label("Ready");
    }

    private SubtaskResult in(AppSpec app) {
        policy.then(situation -> Decision.act(new Action.Wait(), 1));
        return run(subtask("done").app(app), RunOptions.builder().dryRun(true));
    }

    @Test
    void should_neither_start_nor_drive_an_app_that_is_not_allowed() {
        desktop.install("Mail", opened -> opened.label("Ready"));
        desktop.open("Bank", "Notes");

        assertThat(in(AppSpec.launching("Mail")).reasonCode()).isEqualTo(ReasonCode.APP_NOT_ALLOWED);
        assertThat(in(AppSpec.named("Bank")).reason()).contains("not an allowed app", "Notes");
        assertThat(in(AppSpec.builder().window("Notes").build()).reasonCode()).isEqualTo(ReasonCode.APP_NOT_FOUND);
        assertThat(desktop.launched()).isEmpty();
    }

    @Test
    void should_deny_an_app_whose_identity_cannot_be_told_however_it_is_allowed() {
        AppIdentity unknown = Backends.unidentified(7);
        AppRules rules = new AppRules(
                new AllowedApps(true, List.of(unknown.name())), List.of(), false, name -> Optional.empty());

        assertThat(rules.allows(unknown)).isFalse();
        assertThatThrownBy(() -> rules.require(unknown)).hasMessageContaining("does not tell which app");
    }

    @Test
    void should_need_the_hosts_allowance_for_launch_arguments() {
        desktop.install("Notes", opened -> opened.name("Opened").label("Ready"));

        assertThat(in(AppSpec.launching("notes /etc/hosts")).reasonCode()).isEqualTo(ReasonCode.DENIED);
        assertThat(desktop.launched()).isEmpty();
        host.allowLaunchArguments(true);
        assertThat(in(AppSpec.launching("notes /etc/hosts")).window()).isEqualTo("Opened");
    }

    @Test
    void should_use_an_open_window_for_a_name_and_launch_only_when_there_is_none() {
        desktop.install("Notes", opened -> opened.name("Opened").label("Ready"));

        assertThat(in(AppSpec.named("notes")).window()).isEqualTo("Untitled");
        window.remove();
        assertThat(in(null).window()).isEqualTo("Opened");
    }

    @Test
    void should_list_the_candidates_when_several_windows_match_and_none_is_in_front() {
        desktop.open("Notes", "Shopping").label("Ready");
        assertThat(in(AppSpec.named("Notes")).window()).isEqualTo("Shopping");

        desktop.open("Bank", "Balance");
        SubtaskResult result = in(AppSpec.named("Notes"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.AMBIGUOUS);
        assertThat(result.reason()).contains("Untitled", "Shopping").doesNotContain("Balance");
    }

    @Test
    void should_keep_terminals_and_password_managers_out_of_all() {
        List.of("Mail", "xterm", "KeePassXC").forEach(app -> desktop.install(app, opened -> opened.label("Ready")));
        host.access(Access.ALL).allowApps("KeePassXC").allowLaunchArguments(true);

        assertThat(in(AppSpec.launching("Mail")).reasonCode()).isEqualTo(ReasonCode.DRY_RUN);
        assertThat(in(AppSpec.launching("Mail --run x")).reasonCode()).isEqualTo(ReasonCode.DENIED);
        assertThat(in(AppSpec.launching("xterm")).reasonCode()).isEqualTo(ReasonCode.APP_NOT_ALLOWED);
        assertThat(in(AppSpec.launching("KeePassXC")).reason()).contains("credentials");
        host.allowApps("xterm");
        assertThat(in(AppSpec.launching("xterm")).reasonCode()).isEqualTo(ReasonCode.DRY_RUN);
    }

    @Test
    void should_name_an_app_that_shows_no_tree() {
        desktop.install("Notes", opened -> {});

        assertThat(in(AppSpec.launching("Notes")).reason())
                .contains("\"Notes\" shows no accessibility tree", "draws its own controls");
    }

    @Test
    void should_offer_only_the_pane_that_a_run_is_scoped_to() {
        FakeControl outside = window.add(Role.GROUP, "Billing").field("City").state(State.FOCUSED, true);
        FakeControl inside = window.add(Role.GROUP, "Shipping").field("City");
        policy.type("City", "city").press("ENTER");

        SubtaskResult result = run(subtask("done")
                .input("city", "Oslo")
                .app(AppSpec.builder().name("Notes").pane("shipping").build()));

        assertThat(List.of(outside.value(), inside.value())).containsExactly("", "Oslo");
        assertThat(result.reason()).contains("outside the pane");
    }

    @Test
    void should_end_a_run_whose_tab_is_no_longer_the_current_one() {
        FakeControl tab = window.add(Role.TAB, "Draft", Operation.CLICK).state(State.SELECTED, true);
        window.add(Role.TAB, "Private", Operation.CLICK);
        FakeControl text = window.field("Text");
        policy.type("Text", "text").whileDeciding(() -> tab.state(State.SELECTED, false));

        SubtaskResult result = run(subtask("done")
                .input("text", "hi")
                .app(AppSpec.builder().name("Notes").pane("Draft").build()));

        assertThat(result.reason()).contains("not the current one");
        assertThat(text.value()).isEmpty();
        assertThat(policy.seen().get(0).snapshot().elements())
                .extracting(Element::name)
                .doesNotContain("Private");
    }

    @Test
    void should_offer_a_dialog_that_opens_inside_the_window_and_outside_the_pane() {
        window.add(Role.GROUP, "Shipping").field("City");
        window.add(Role.GROUP, "")
                .add(Role.DIALOG, "Welcome")
                .state(State.MODAL, true)
                .button("OK");
        policy.click("OK");

        run(subtask("done").app(AppSpec.builder().name("Notes").pane("Shipping").build()));

        assertThat(pressed()).startsWith("OK");
    }

    @Test
    void should_suggest_only_listed_apps_for_an_unknown_one() {
        assertThat(in(AppSpec.named("Nots")).reason()).isEqualTo("No app answers to \"Nots\". Use one of: Notes.");
    }
}
