// The page's own text, some of which is needed before the game and its catalogues have come.
const KOREAN = {
    'Loading…': '불러오는 중…',
    'Try again': '다시 시도',
    'The game could not be loaded: %s': '게임을 불러오지 못했어요: %s',
    'The game has stopped: %s': '게임이 멈췄어요: %s',
    'Drop a replay, a level, settings or saves': '리플레이, 레벨, 설정, 저장 파일을 놓으세요',
    'Files': '파일',
    'Your progress is kept in this browser. Download it to back it up, or to play elsewhere.':
        '진행 상황은 이 브라우저에 저장돼요. 백업하거나 다른 곳에서 이어 하려면 내려받으세요.',
    'Download progress': '진행 상황 내려받기',
    'Open a file…': '파일 열기…',
    'Open a replay, a level, settings or saves, or drop them on the page. Saves add to yours.':
        '리플레이, 레벨, 설정, 저장 파일을 열거나 페이지에 끌어다 놓으세요. 저장 파일은 내 진행 상황에 더해져요.',
    'Recordings': '녹화',
    'Licences': '라이선스',
    'Back': '뒤로',
    'Close': '닫기',
    'Your progress is not being saved: the browser has no room for it.':
        '브라우저에 저장 공간이 없어 진행 상황이 저장되지 않고 있어요.',
    'Your progress is not being saved: the browser does not let this page store anything.':
        '브라우저가 이 페이지의 저장을 막고 있어 진행 상황이 저장되지 않고 있어요.',
    'Recordings are not being kept: the browser refuses them, or has no room.':
        '브라우저가 막고 있거나 공간이 없어 녹화가 보관되지 않고 있어요.',
    'The saves were added to yours.': '저장 파일을 내 진행 상황에 더했어요.',
    'The settings were applied.': '설정을 적용했어요.',
    '%s: not a .replay, .level, .ini or .zip file, or one of the game\'s .save files.':
        '%s: .replay, .level, .ini, .zip 파일이나 이 게임의 .save 파일이 아니에요.',
    '%s: too large: the limit is 64 MiB.': '%s: 너무 커요. 한도는 64 MiB예요.',
    '%s: it is damaged or cannot be read.': '%s: 손상되었거나 읽을 수 없어요.',
    '%s: there are no saves in it.': '%s: 안에 저장 파일이 없어요.',
    '%s: open one save of each kind at a time.': '%s: 같은 종류의 저장 파일은 한 번에 하나씩 여세요.',
};

export function say(english, detail) {
    const text = document.documentElement.lang === 'ko' ? KOREAN[english] : english;
    return text.replace('%s', () => detail);
}

export function speakKorean(korean) {
    document.documentElement.lang = korean ? 'ko' : 'en';
    for (const element of document.querySelectorAll('[data-text]')) {
        element.textContent = say(element.dataset.text ||= element.textContent);
    }
}
