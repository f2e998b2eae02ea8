#include "app/course/player/player.h"

#include "app/course/format/prose.h"
#include "app/course/glossary.h"
#include "app/course/player/evaluator.h"
#include "app/course/player/event_facts.h"
#include "app/course/player/lesson_run.h"
#include "core-gc/base/overloaded.h"
#include "core-gc/java/compile_error.h"
#include "core-gc/options/flag_parser.h"
#include "core-gc/options/heap_plan.h"
#include "widgets/text/narration.h"
#include "widgets/text/quantities.h"

#include <QDir>

namespace gclab::course {
namespace {

class Player {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
public:
    Player(const Lesson& lesson, const std::atomic<bool>& calledOff, const StepListener& listener)
        : played_{lesson}, calledOff_(calledOff), listener_(listener) {}

    PlayedLesson play() {
        for (const Wording& text : played_.lesson.texts()) checkTerms(text.source, text.place);
        for (const Page& page : played_.lesson.pages) played_.pages.push_back(playPage(page));

        played_.solution = passage(played_.lesson.solution);
        addTrials(played_.lesson.pages.back().stage.text);
        return std::move(played_);
    }

private:
    static constexpr size_t mostCandidates = 12, mostDeeds = 100;

    Evaluator evaluator(std::optional<Value> it = {}) const { return {*heap_, names_, std::move(it)}; }
    void moveTo(size_t index) { heap_ = std::make_unique<HeapFacts>(*run_, index); }

    Passage passage(const Wording& wording, const std::optional<Value>& it = {}) const {
        Passage filled{wording.source};
        for (const auto& [placeholder, expression] : wording.placeholders) {
            const Value value = evaluator(it).value(expression);
            if (value.items().empty()) wording.place.fail(tr("{%1} comes to nothing at this moment.").arg(placeholder));
            filled.values[placeholder] = value;
        }
        return filled;
    }

    void start(const Scenario& scenario, const FilePlace& place) {
        scenario_ = std::make_shared<const Scenario>(scenario);
        script_.clear();
        listed_ = 0;
        try {
            launch_ = std::make_unique<Launch>(scenario);
            run_ = std::make_unique<LessonRun>(*launch_, script_, calledOff_);
        } catch (const java::CompileError& error) {
            const java::SourcePlace& in = error.place();
            FilePlace{QFileInfo(place.file).dir().filePath(QString::fromStdString(in.file)), in.line, in.column}.fail(
                translated(error.message()));
        } catch (const UserError& error) {
            place.fail(translated(error.message()));
        }
        run_->find(0, place);
        moveTo(0);
    }

    HandAction actionOf(const Deed& deed) const {
        HandAction action = hand::Store{}; // the largest, so that no byte of it is left unset
        switch (deed.kind) {
        case Deed::Kind::Hold: action = hand::AddRoot{deed.holder, evaluator().object(deed.subject)}; break;
        case Deed::Kind::Drop: action = hand::DropRoot{evaluator().root(deed.subject.text, deed.place)}; break;
        case Deed::Kind::Collect: action = deed.collection; break;
        case Deed::Kind::Store:
            const auto [holder, offset] = evaluator().slot(deed.subject);
            action = hand::Store{holder, offset, evaluator().object(deed.value)};
        }
        return action;
    }

    /// The run has been recorded past this moment, so it is made again, with the deed.
    void perform(const Deed& deed) {
        if (++deeds_ > mostDeeds) deed.place.fail(tr("A lesson can do at most %1 things by hand.").arg(mostDeeds));
        const StepNumber after = heap_->moment()->position.step;
        script_.push_back({after, actionOf(deed)});
        run_ = std::make_unique<LessonRun>(*launch_, script_, calledOff_);
        for (size_t index = heap_->index(); const LessonRun::Entry* entry = run_->find(index, deed.place); ++index) {
            if (run_->history().next(Landmark::HandAction, after) != entry->position.step) continue;
            moveTo(index);
            if (!std::holds_alternative<event::ActionRefused>(entry->happening.headline)) return;
            deed.place.fail(narrate(*heap_->moment()).reason);
        }
        deed.place.fail(tr("The run ends before this can be done."));
    }

    bool matches(const MomentName& name, const std::optional<Value>& subject, size_t index) const {
        const LessonRun::Entry& entry = run_->entry(index);
        const bool isLine = name.event == "line";
        if (isLine ? entry.collection != 0 || entry.happening.actor.kind != Actor::Kind::Thread
                   : name.event != "step" && name.event != eventName(entry.happening.headline))
            return false;
        const HeapFacts there(*run_, index);
        if (subject) {
            const Values wanted = subject->items();
            const Value actual = factsOf(entry.happening, entry.collection, there).at(isLine ? "line" : "subject");
            if (std::find(wanted.begin(), wanted.end(), actual) == wanted.end()) return false;
        }
        return !name.condition || Evaluator(there, names_).holds(*name.condition);
    }

    void goTo(const MomentName& name) {
        const auto subject = name.subject ? std::optional(evaluator().value(*name.subject)) : std::nullopt;
        for (size_t index = heap_->index() + 1; run_->find(index, name.place); ++index) {
            listUpTo(index);
            if (matches(name, subject, index)) return moveTo(index - (name.justBefore ? 1 : 0));
        }
        name.place.fail(tr("The run ends before the moment '%1' comes.").arg(name.source));
    }

    void check(const Claim& claim) {
        ++played_.claims;
        const Expression& condition = claim.condition;
        if (evaluator().holds(condition)) return;
        if (condition.kind != Expression::Kind::Operator || condition.operands.size() != 2 || condition.text == "and")
            condition.place.fail(tr("The claim '%1' is false.").arg(claim.source));
        const auto side = [&](size_t index) { return evaluator().value(condition.operands[index]).text(); };
        condition.place.fail(tr("The claim '%1' is false: the run gives %2.")
                                 .arg(claim.source, side(0) + ' ' + condition.text + ' ' + side(1)));
    }

    Values targetsOf(const Expression& expression) const {
        Values targets = evaluator().value(expression).items();
        const auto isThere = [&](const Value& target) {
            if (const auto* object = target.as<ObjectValue>()) return heap_->scene().object(object->id) != nullptr;
            if (const auto* space = target.as<SpaceValue>()) return !heap_->space(space->id).isNull();
            return target.as<RootId>() || target.as<PanelValue>();
        };
        if (targets.empty() || !std::ranges::all_of(targets, isThere))
            expression.place.fail(tr("This must name objects, spaces, roots or panels that are there at this moment."));
        return targets;
    }

    /// Figures are written as a GC log has them, with no separators or units.
    QString markIn(const QString& quote, const Wording& wording) const {
        const Passage filled = passage(wording);
        QString mark = proseToPlain(wording.source, [&](const QString& placeholder) {
            const Value& value = filled.values.at(placeholder);
            return value.as<Quantity>() ? QString::number(value.as<Quantity>()->amount, 'g', 15) : value.text();
        });
        if (!quote.contains(mark)) wording.place.fail(tr("'%1' is not in the quoted text: %2").arg(mark, quote));
        return mark;
    }

    void listUpTo(size_t index) {
        for (; listener_ && listed_ < index; ++listed_) {
            const HeapFacts there(*run_, listed_ + 1);
            const LessonRun::Entry& entry = run_->entry(there.index());
            const QString name = eventName(entry.happening.headline);
            Facts facts = factsOf(entry.happening, entry.collection, there);
            const QString subject = facts["subject"] == countValue(0) ? "" : ' ' + facts["subject"].text();
            for (const char* plain : {"subject", "object", "time", "collection"}) facts.erase(plain);
            if (!name.isEmpty()) listener_(name + subject + ": " + factsValue(facts).text());
        }
    }

    Cue playStage(const Stage& stage) {
        if (stage.run) start(*stage.run, stage.place);
        for (const auto& leg : stage.route)
            std::visit(
                Overloaded{[this](const Deed& deed) { perform(deed); }, [this](const MomentName& name) { goTo(name); }},
                leg);
        for (const auto& [name, expression] : stage.names) names_.insert_or_assign(name, evaluator().value(expression));
        for (const Claim& claim : stage.claims) check(claim);
        panels_ = stage.panels.value_or(panels_);

        Cue cue{scenario_,   script_, heap_->moment(),
                stage.plays, panels_, stage.panels && stage.panels->contains("tidy")};
        if (stage.pointsAt) cue.pointsAt = targetsOf(*stage.pointsAt);
        if (stage.selects) cue.selection = evaluator().object(*stage.selects);
        if (stage.quote) cue.quote = evaluator().value(*stage.quote).text();
        cue.mark = markIn(cue.quote, stage.mark);
        cue.text = passage(stage.text);

        return cue;
    }

    std::vector<Choice> choicesOf(const Question& question) const {
        std::vector<Choice> choices;
        if (!question.candidates) {
            for (const Alternative& each : question.alternatives) choices.push_back({passage(each.label)});
            return choices;
        }
        for (const Value& target : targetsOf(*question.candidates)) {
            if (!target.as<ObjectValue>() && !target.as<SpaceValue>())
                question.candidates->place.fail(tr("Only objects and spaces can be picked."));
            choices.push_back({{"{it}", {{"it", target}}}, target});
        }
        if (choices.size() < 2 || choices.size() > mostCandidates)
            question.candidates->place.fail(tr("There must be from 2 to %1 things to pick from, but there are %2.")
                                                .arg(mostCandidates)
                                                .arg(choices.size()));
        return choices;
    }

    void judgeChoices(const Question& question, std::vector<Choice>& choices) const {
        for (size_t i = 0; i < choices.size(); ++i) {
            const Alternative& alternative = question.alternatives[i];
            choices[i].isRight = alternative.condition && evaluator().holds(*alternative.condition);
            if (choices[i].isRight) continue;
            if (alternative.why.source.isEmpty())
                alternative.why.place.fail(tr("This choice is wrong in the run, so it needs a 'why'."));
            choices[i].why = passage(alternative.why);
        }
    }

    void judgePicks(const Question& question, const Expression& answer, std::vector<Choice>& choices) const {
        const Values right = evaluator().value(answer).items();
        for (Choice& choice : choices) {
            choice.isRight = std::find(right.begin(), right.end(), choice.target) != right.end();
            if (choice.isRight && !question.picksAll) continue;
            const auto found = std::ranges::find_if(question.alternatives, [&](const Alternative& each) {
                return !each.condition || evaluator(choice.target).holds(*each.condition);
            });
            if (found == question.alternatives.end())
                question.text.place.fail(
                    tr("Nothing under 'wrong' explains a mistake about %1.").arg(choice.target.text()));
            choice.why = passage(found->why, choice.target);
        }
    }

    void judge(const Question& question, std::vector<Choice>& choices) const {
        if (question.answer)
            judgePicks(question, *question.answer, choices);
        else
            judgeChoices(question, choices);
        const auto right = size_t(std::ranges::count_if(choices, &Choice::isRight));
        if (right == 0) question.text.place.fail(tr("The run makes none of the answers right."));
        if (right > 1 && !question.picksAll) question.text.place.fail(tr("The run makes more than one answer right."));
    }

    PlayedPage playPage(const Page& page) {
        PlayedPage result{playStage(page.stage)};
        if (page.question) {
            result.prompt = passage(page.question->text);
            result.choices = choicesOf(*page.question);
            result.picksAll = page.question->picksAll;
        } else if (page.task) {
            if (heap_->scene().collection)
                page.task->text.place.fail(
                    tr("Nobody can act by hand during a collection. Go on to a later moment first."));
            result.prompt = passage(page.task->text);
            result.goal = page.task->goal;
            result.names = names_;
            if (evaluator().holds(page.task->goal))
                page.task->goal.place.fail(tr("The task is done before it begins."));
        }
        if (!page.then) return result;
        result.then = playStage(*page.then);
        if (page.question) judge(*page.question, result.choices);
        if (page.task && !Evaluator(HeapFacts(heap_->moment()), result.names).holds(page.task->goal))
            page.task->goal.place.fail(tr("What 'then' does by hand does not reach this goal."));
        return result;
    }

    void addTrials(const Wording& text) {
        const Scenario base = *scenario_;
        for (const QString& code : codeIn(text.source)) {
            if (!code.startsWith("-X") && !code.startsWith("--")) continue;
            Scenario scenario = base;
            try {
                scenario.flags = parsePastedFlags(code.toStdString()).over(scenario.flags);
                planHeap(scenario.allFlags().resolve().options);
            } catch (const UserError& error) {
                text.place.fail(translated(error.message()));
            }
            Trial& trial = played_.trials.emplace_back(Trial{code, std::move(scenario)});
            if (!played_.lesson.trialsStopAt) continue;
            start(trial.scenario, text.place);
            goTo(*played_.lesson.trialsStopAt);
            trial.stop = heap_->moment()->position;
        }
    }

    PlayedLesson played_;
    const std::atomic<bool>& calledOff_;
    const StepListener& listener_;
    std::shared_ptr<const Scenario> scenario_;
    std::unique_ptr<Launch> launch_;
    std::vector<ScriptedAction> script_;
    std::unique_ptr<LessonRun> run_;
    std::unique_ptr<HeapFacts> heap_; // where the lesson stands
    Facts names_;
    QStringList panels_{"objects", "program"};
    size_t listed_ = 0, deeds_ = 0;
};

PlaceholderFiller fillerOf(const Facts& values) {
    return [&values](const QString& placeholder) {
        const auto found = values.find(placeholder); // a translation may have mistyped it
        return found == values.end() ? '{' + placeholder + '}' : found->second.text();
    };
}

} // namespace

QString Passage::html(const Lesson& lesson) const {
    return proseToHtml(lesson.translate(source), fillerOf(values));
}

QString Passage::plain(const Lesson& lesson) const {
    return proseToPlain(lesson.translate(source), fillerOf(values));
}

const Choice* PlayedPage::mistakeIn(const std::vector<size_t>& answer) const {
    for (const size_t taken : answer)
        if (!choices[taken].isRight) return &choices[taken];
    for (size_t i = 0; i < choices.size(); ++i)
        if (choices[i].isRight && std::find(answer.begin(), answer.end(), i) == answer.end()) return &choices[i];
    return nullptr;
}

bool PlayedPage::isDoneAt(const std::shared_ptr<const Moment>& moment) const {
    try {
        return goal && Evaluator(HeapFacts(moment), names).holds(*goal);
    } catch (const UserError&) {
        return false; // the learner has gone where the goal's objects are not
    }
}

size_t PlayedLesson::questions() const {
    return size_t(std::ranges::count_if(pages, [](const PlayedPage& page) { return !page.choices.empty(); }));
}

PlayedLesson play(const Lesson& lesson, const std::atomic<bool>& calledOff, const StepListener& listener) {
    return Player(lesson, calledOff, listener).play();
}

} // namespace gclab::course
