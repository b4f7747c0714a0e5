"""Whether a record's game is one of execution or of planning."""

from tutor.games.catalogue import GAMES

# LogicGame's records name their games, in Chinese for both languages, but not their kinds.
_LOGICGAME = {
    "execution": (
        "字符查找",  # character search
        "统计计数",  # counting
        "字符串插入",  # string insertion
        "字符串合成",  # block synthesis
        "字符串删改",  # string deletion and change
        "字符串重排",  # string rearrangement
        "字符串处理",  # string processing
        "字符串分割",  # string splitting
        "新运算符计算",  # a new operator
        "矩阵变换",  # matrix transformation
        "元素操作",  # operations on elements
        "模式识别",  # pattern recognition
        "路径移动",  # path moves
        "合成拆解",  # synthesis and decomposition
        "黑白棋",  # Reversi
        "麻将类",  # mahjong
        "池化",  # pooling
        "2048",
        "Lights out",
    ),
    "planning": (
        "逻辑等式",  # letter equations
        "组合计算",  # make the number
        "逻辑拼图",  # number selection
        "数独",  # Sudoku
        "运算规则数独",  # arithmetic cages
        "字母逻辑图",  # letter squares
        "八皇后",  # queens
        "单选自推理",  # the self-referential quiz
        "密码破译",  # code breaking
        "排列组合",  # arrangements
        "相生相克",  # cards that beat each other
        "扫雷",  # Minesweeper
    ),
}
_KINDS = {name: kind for kind, names in _LOGICGAME.items() for name in names}


def kind_of(category: str) -> str | None:
    return GAMES[category].kind if category in GAMES else _KINDS.get(category)
