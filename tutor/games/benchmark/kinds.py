"""Whether a record's game is one of execution or of planning."""

from tutor.games.catalogue import GAMES

# LogicGame's records name their games, in Chinese for both languages, but not their kinds. Each has ours.
OURS = {
    "字符查找": "letter-search",  # character search
    "统计计数": "tally",  # counting
    "字符串插入": "insertion",  # string insertion
    "字符串合成": "synthesis",  # block synthesis
    "字符串删改": "rewriting",  # string deletion and change
    "字符串重排": "rearranging",  # string rearrangement
    "字符串处理": "editing",  # string processing
    "字符串分割": "splitting",  # string splitting
    "新运算符计算": "operator",  # a new operator
    "矩阵变换": "matrix",  # matrix transformation
    "元素操作": "elements",  # operations on elements
    "模式识别": "patterns",  # pattern recognition
    "路径移动": "path",  # path moves
    "合成拆解": "exchanges",  # synthesis and decomposition
    "黑白棋": "reversi",
    "麻将类": "mahjong",
    "池化": "pooling",
    "2048": "2048",
    "Lights out": "lights-out",
    "逻辑等式": "letter-equations",
    "组合计算": "make-the-number",
    "逻辑拼图": "number-selection",
    "数独": "sudoku",
    "运算规则数独": "cages",  # arithmetic cages
    "字母逻辑图": "letter-squares",
    "八皇后": "queens",
    "单选自推理": "self-reference",  # the self-referential quiz
    "密码破译": "code-breaking",
    "排列组合": "arrangements",
    "相生相克": "duel",  # cards that beat each other
    "扫雷": "minesweeper",
}


def kind_of(category: str) -> str | None:
    game = GAMES.get(OURS.get(category, category))
    return game.kind if game else None
